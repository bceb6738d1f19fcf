//! Weighs the faint and thin lines of a picture. They may be walls, or a ruling, pencil or noise.

use super::faint_lines::{FaintLines, Sensitivity};
use super::measure::NARROWEST_DRAWN;
use super::mending;
use super::outline::LEAST_MAIN_SHARE;
use super::reading::Reading;
use super::regions::{Joined, Region, Regions};
use super::survey::Survey;
use super::tidy::{erase_pieces, is_loose, keep_straight_pieces, without_pencil};
use super::tones::{lightness, tone_on_white};
use crate::import::doubt::Evidence;
use crate::import::plane::Plane;

/// In pixels: a narrower corridor has no room for a faint line, unless scaling has blurred it.
const NARROWEST_WITH_A_LINE: f32 = 3.0;
/// So many straight lines on a maze that needs none of them are a ruling.
const LINES_OF_A_RULING: usize = 12;
/// In corridor widths: a shorter line does not cross one, even without its two ends.
const SHORTEST_ACROSS: f32 = 0.4;
/// In pixels: walls must be this thick for a pencil's strokes to be told from them.
const THINNEST_UNLIKE_PENCIL: f32 = 6.0;
/// In corridor widths: a faint line this long may be a wall of its own.
const SHORTEST_FAINT_WALL: f32 = 0.5;
/// In pixels: a shorter one may be a ripple that compression has left.
const LONGEST_RIPPLE: f32 = 7.0;
/// The faintest lines are noise if they narrow the corridors to less than this share.
const NOISY_CORRIDOR: f32 = 0.7;
/// A corridor is at least so many times as wide as a crack in a wall.
const CRACKS_IN_A_CORRIDOR: f32 = 4.0;
/// A ruling makes at least so many more rooms.
const ROOMS_OF_A_RULING: usize = 12;
/// And it makes the largest room so many times smaller.
const RULING_SHRINKS_THE_FLOOR: usize = 3;
/// In pixels: a smaller room is a speck.
const SMALLEST_ROOM: usize = 9;

pub(super) struct Findings {
    pub likeliest: Reading,
    /// One with the faint lines or without them, in case the first has no sound route.
    pub second: Option<Reading>,
    pub is_ruled: bool,
    /// The faint lines that a route may not cross.
    lines: Option<Plane<bool>>,
}

impl Findings {
    pub async fn of(survey: &mut Survey<'_>) -> Self {
        let bold = survey.read_bold_ink().await;
        let likeliest = read_without_pencil(survey, &bold).await.unwrap_or(bold);
        let mut findings = Self { likeliest, second: None, is_ruled: false, lines: None };
        let bold = &findings.likeliest;
        let corridor = (!bold.is_bare()).then_some(bold.judged().widths.corridor);
        let narrowest =
            if survey.palette.is_exact { NARROWEST_WITH_A_LINE } else { NARROWEST_DRAWN };
        let is_fine = corridor.is_some_and(|it| it < narrowest) && !survey.is_photograph;
        // Our own pictures have pale lines only for what is no wall, such as water.
        if is_fine || survey.marks.are_ours {
            return findings;
        }
        let tone = |it| if bold.is_inverted { !lightness(it) } else { tone_on_white(it) };
        let tones = survey.page.colours.map(tone).await;
        let marks = survey.marks.pixels(tones.size()).await;
        let faint =
            FaintLines::find(&tones, &bold.ink, &marks, corridor, survey.is_photograph).await;
        if bold.is_perfect() || bold.has_pencil {
            findings.find_stray_lines(survey, &faint).await;
        } else if let Some((reading, lines)) = findings.read_faint_walls(survey, &faint).await {
            findings.weigh(reading);
            findings.lines = Some(lines);
        }
        findings
    }

    /// A maze with no loops lacks no wall. What else is on it is pencil, a watermark or noise, and
    /// only a straight line among that may be meant to bar the way.
    async fn find_stray_lines(&mut self, survey: &Survey<'_>, faint: &FaintLines) {
        let bold = &self.likeliest;
        let ripple = if survey.palette.is_exact { 0.0 } else { LONGEST_RIPPLE };
        let shortest = (SHORTEST_ACROSS * bold.judged().widths.corridor).max(ripple);
        let near_walls = bold.ink.grown(faint.fringe()).await;
        for sensitivity in Sensitivity::all(survey.palette.is_exact) {
            let all = survey.ink(bold.is_inverted, faint.at(sensitivity).await.as_ref()).await;
            if is_ruling(bold, &all).await {
                self.is_ruled = true;
                continue;
            }
            let mut stray = Plane::from_fn(all.size(), |it| all[it] && !near_walls[it]).await;
            match keep_straight_pieces(&mut stray, bold.area(), shortest).await {
                0 => return,
                LINES_OF_A_RULING.. => self.is_ruled = true,
                _ => {
                    // With their ends, which were cut off near the walls.
                    let near = stray.grown(faint.fringe() + 1).await;
                    self.lines = Some(Plane::from_fn(all.size(), |it| all[it] && near[it]).await);
                    return;
                }
            }
        }
    }

    /// The reading with the faintest lines that are no ruling and no noise, and those lines.
    async fn read_faint_walls(
        &mut self,
        survey: &Survey<'_>,
        faint: &FaintLines,
    ) -> Option<(Reading, Plane<bool>)> {
        let (bold, mut faintest) = (&self.likeliest, None);
        for sensitivity in Sensitivity::all(survey.palette.is_exact) {
            let Some(lines) = faint.at(sensitivity).await else { break };
            let ink = survey.ink(bold.is_inverted, Some(&lines)).await;
            if !bold.is_bare() && is_ruling(bold, &ink).await {
                self.is_ruled = true;
                continue;
            }
            let mut reading = survey.read_ink(ink, bold.is_inverted).await;
            // A part of the ruling may be darker than the rest.
            if self.is_ruled && reading.main_share() < LEAST_MAIN_SHARE * bold.main_share() {
                continue;
            }
            reading.has_faint_walls = has_faint_walls(&lines, bold, &reading, faint.fringe()).await;
            if reading.cells.is_some() && reading.is_maze() || !survey.is_photograph {
                return Some((reading, lines));
            }
            // In a photograph, noise may hide the cells. So bolder lines get one try.
            let Some((noisy, _)) = &faintest else {
                faintest = Some((reading, lines));
                continue;
            };
            let [narrowed, clear] = [noisy, &reading].map(|it| it.judged().widths.corridor);
            if narrowed < NOISY_CORRIDOR * clear && reading.merit() >= noisy.merit() {
                return Some((reading, lines));
            }
            break;
        }
        faintest
    }

    /// Puts a reading with faint lines before the one without them, or after it.
    fn weigh(&mut self, faint: Reading) {
        let bold = &self.likeliest;
        let is_equal = faint.merit() == bold.merit();
        let keeps_the_grid = bold.thin_grid().is_none_or(|it| Some(it) == faint.thin_grid());
        let [gaps, gaps_left] = [bold, &faint].map(|it| it.judged().gaps.len());
        let shuts_a_door = gaps == 2 && gaps_left < 2;
        let adds_walls = faint.has_faint_walls && keeps_the_grid && !shuts_a_door;
        if faint.merit() > bold.merit() || is_equal && adds_walls {
            let bold = std::mem::replace(&mut self.likeliest, faint);
            self.second = Some(bold).filter(|it| is_equal && it.cells.is_some());
        } else {
            let is_plausible = gaps_left == gaps && faint.main_share() > LEAST_MAIN_SHARE;
            self.second = (is_plausible || !bold.is_maze()).then_some(faint);
        }
    }

    /// What the route of a reading is checked against. Cells know a crack in a wall from a gap.
    pub async fn evidence(
        &self,
        survey: &Survey<'_>,
        reading: &Reading,
        knows_cells: bool,
    ) -> Evidence {
        let (widths, mut lines) = (reading.judged().widths, None);
        let may_be_misplaced = survey.is_photograph || knows_cells && !survey.marks.are_ours;
        let may_be_cracked =
            !knows_cells && !survey.palette.is_exact && mending::is_mendable(reading);
        let needs_check = self.lines.is_some()
            || may_be_cracked
            || may_be_misplaced && widths.corridor >= NARROWEST_WITH_A_LINE;
        let is_ruled = knows_cells && reading.cells.as_ref().is_some_and(|it| it.is_ruled);
        if needs_check && !is_ruled {
            let mut all = reading.ink.or(self.lines.as_ref().unwrap_or(&reading.ink)).await;
            if may_be_cracked {
                mending::add_walls(reading, &mut all);
            }
            survey.brush(&mut all);
            erase_pieces(&mut all, |piece| is_loose(piece, reading.area(), widths)).await;
            if survey.is_photograph && !knows_cells {
                all = all.grown((widths.corridor / CRACKS_IN_A_CORRIDOR / 2.0) as usize).await;
            }
            lines = Some(all);
        }
        let is_meant = survey.marks.all.len() > 1 || !survey.options.legend.is_empty();
        Evidence {
            lines,
            is_blank: !is_meant && !reading.ink.values.contains(&true),
            is_lost: survey.is_photograph && !reading.is_maze(),
            parts: reading.parts(survey.is_photograph).await,
        }
    }
}

/// Thin strokes on thick walls are writing if they are not straight, and hide the cells or a gap.
async fn read_without_pencil(survey: &Survey<'_>, reading: &Reading) -> Option<Reading> {
    let (wall, gaps) = (reading.judged().widths.wall, reading.judged().gaps.len());
    if wall < THINNEST_UNLIKE_PENCIL || !reading.is_maze() || reading.cells.is_some() && gaps >= 2 {
        return None;
    }
    let ink = without_pencil(&reading.ink, wall).await;
    let mut strokes = Plane::from_fn(ink.size(), |it| reading.ink[it] && !ink[it]).await;
    let clean = survey.read_ink(ink, reading.is_inverted).await;
    let (area, widths) = (clean.area(), clean.judged().widths);
    let straight =
        keep_straight_pieces(&mut strokes, area, SHORTEST_ACROSS * widths.corridor).await;
    let shows_more = reading.cells.is_none() || clean.judged().gaps.len() > gaps;
    (shows_more && clean.thin_grid().is_some() && straight < LINES_OF_A_RULING)
        .then_some(Reading { has_pencil: true, ..clean })
}

/// Whether faint lines cut the floor into boxes, as those of squared paper do.
async fn is_ruling(bold: &Reading, with_lines: &Plane<bool>) -> bool {
    let rooms = async |ink: &Plane<bool>| {
        let ink = ink.cropped(bold.area()).await;
        let rooms = Regions::of(&ink, Joined::BySides, |is_ink| !is_ink).await.all;
        let sizes = || rooms.iter().map(|room| room.size).filter(|&size| size >= SMALLEST_ROOM);
        (sizes().count(), sizes().max().unwrap_or(0))
    };
    let ((count, largest), (ruled_count, ruled_largest)) =
        (rooms(&bold.ink).await, rooms(with_lines).await);
    let is_tiles = bold.cells.as_ref().is_some_and(|it| it.maze.is_tile_map() && it.is_narrow());
    ruled_count >= count + ROOMS_OF_A_RULING
        && (is_tiles || RULING_SHRINKS_THE_FLOOR * ruled_largest < largest)
}

/// Whether some lines in the maze are long, and are more than the edge of bold ink.
async fn has_faint_walls(
    lines: &Plane<bool>,
    bold: &Reading,
    faint: &Reading,
    fringe: usize,
) -> bool {
    let (area, widths) = (faint.area(), faint.judged().widths);
    let fringe = bold.ink.grown(fringe.max(widths.corridor as usize / 5)).await;
    let apart = Plane::from_fn(lines.size(), |it| lines[it] && !fringe[it]).await;
    let is_long = |piece: &Region| {
        piece.area.longest() as f32 >= (SHORTEST_FAINT_WALL * widths.corridor).max(LONGEST_RIPPLE)
    };
    Regions::of(&apart.cropped(area).await, Joined::ByCornersToo, |it| it)
        .await
        .all
        .iter()
        .any(is_long)
}
