// One pane of the maze. Colours are mixed as they are written, in sRGB, like egui's.
//
// The flags and the bits of each texel are declared in Rust, by `shader_constants!`, and appended.

#import mazewright::shapes::{Spot, locate, nearest_side}

struct Pane {
    // The quad's top left and bottom right, in clip space.
    corners: vec4<f32>,
    // In pixels: the outer corner of the outer wall, a cell's size, and a wall's width.
    placement: vec4<f32>,
    // Columns, rows, the step of the timeline, and flags with the shape above them.
    size_and_time: vec4<u32>,
    // In x, the step at which the pass of iterative deepening began. Earlier passes are not shown.
    since: vec4<u32>,
    surface: vec4<f32>,
    floor: vec4<f32>,
    wall: vec4<f32>,
    // Stronger than the outer wall while a search colours the cells.
    inner_wall: vec4<f32>,
    ink: vec4<f32>,
    accent: vec4<f32>,
    mud: vec4<f32>,
    sides: array<vec4<f32>, 2>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> pane: Pane;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var ground: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var main_side: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var second_side: texture_2d<u32>;

// Below this many pixels a cell, rings and arrows give way to flat colour.
const DETAILED = 7.0;
const TAU = 6.2831853;

fn shows(flag: u32) -> bool {
    return (pane.size_and_time.w & flag) != 0u;
}

fn field(word: u32, shift: u32, bits: u32) -> u32 {
    return (word >> shift) & ((1u << bits) - 1u);
}

fn shape() -> u32 {
#ifdef SHAPED
    return pane.size_and_time.w >> SHAPE_SHIFT;
#else
    return SQUARE;
#endif
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> @builtin(position) vec4<f32> {
    let along = vec2(corner.x + 0.5, 0.5 - corner.y);
    return vec4(mix(pane.corners.xy, pane.corners.zw, along), 0.5, 1.0);
}

// What a search has done to a cell by the step shown.
struct Visit {
    // 0 until it is expanded; then up to 1, the later the higher.
    lateness: f32,
    is_known: bool,
    is_open: bool,
    is_on_stack: bool,
    arrow: u32,
}

fn visit(words: vec2<u32>) -> Visit {
    let now = pane.size_and_time.z + 1u;
    let joined = words.x & STEP;
    let left = words.y & STEP;
    let is_known = joined != 0u && joined <= now;
    let has_left = left != 0u && left <= now;
    if joined <= pane.since.x {
        return Visit();
    }
    let walked = (words.y & TAKEN_ON_JOINING) != 0u;
    let taken = select(select(0u, left, has_left && (words.y & TAKEN_ON_LEAVING) != 0u), joined, is_known && walked);
    let waits = is_known && !has_left;
    return Visit(f32(max(taken, pane.since.x) - pane.since.x) / f32(now - pane.since.x), is_known, waits && !walked, waits && walked, words.x >> ARROW_SHIFT);
}

// How much of a pixel a shape covers, given the distance to its edge in cells.
fn cover(distance: f32) -> f32 {
    return clamp(0.5 - distance * pane.placement.z, 0.0, 1.0);
}

fn ring(at: vec2<f32>, is_diamond: bool) -> f32 {
    let radius = select(length(at), (abs(at.x) + abs(at.y)) * 0.8, is_diamond);
    // Round a number, it is wider and thinner.
    let size = select(vec2(0.22, 0.04), vec2(0.3, 0.018), shows(HAS_NUMBERS));
    return cover(abs(radius - size.x) - max(size.y, 0.6 / pane.placement.z));
}

fn arrow(at: vec2<f32>, direction: u32) -> f32 {
    if direction >= BY_PORTAL {
        return select(0.0, cover(length(at) - 0.1), direction == BY_PORTAL);
    }
    let angle = f32(direction) * TAU / select(12.0, 8.0, shape() == SQUARE);
    let forward = vec2(cos(angle), sin(angle));
    let along = dot(at, forward);
    let across = abs(dot(at, vec2(-forward.y, forward.x)));
    let head = max((across + (along - 0.28) * 0.75) * 0.8, 0.04 - along);
    let shaft = max(across - max(0.035, 0.5 / pane.placement.z), abs(along + 0.08) - 0.17);
    return cover(min(head, shaft));
}

fn heat(level: f32) -> vec3<f32> {
    let near = mix(vec3(0.99, 0.87, 0.42), vec3(0.85, 0.30, 0.40), min(level * 2.0, 1.0));
    return mix(near, vec3(0.22, 0.16, 0.60), max(level * 2.0 - 1.0, 0.0));
}

// `frontier_mark` is how much of the pixel a generator's mark would cover.
fn ground_colour(word: u32, frontier_mark: f32) -> vec3<f32> {
    var colour = pane.floor.rgb;
    if (word & SOLID) != 0u {
        colour = mix(colour, pane.inner_wall.rgb, 0.62);
    } else if (word & WATER) != 0u {
        colour = mix(colour, vec3(0.10, 0.42, 0.70), 0.45);
    }
    let shade = field(word, SHADE_SHIFT, SHADE_BITS);
    let level = f32(field(word, LEVEL_SHIFT, LEVEL_BITS)) / 255.0;
    if shade == UNREACHED {
        colour = mix(colour, pane.wall.rgb, 0.2);
    } else if shade == FRONTIER {
        colour = mix(colour, vec3(0.90, 0.62, 0.0), frontier_mark);
    } else if shade == ACTIVE {
        colour = mix(colour, pane.accent.rgb, 0.4);
    } else if shade == IN_SET {
        colour = mix(colour, 0.55 + 0.45 * cos(6.283 * (level + vec3(0.0, 0.33, 0.67))), 0.55);
    } else if shade == HEAT {
        colour = mix(colour, heat(level), 0.72);
    } else if shade == FOG {
        colour = mix(colour, pane.wall.rgb, 0.27);
    }
    return colour;
}

// So that mud still shows through a solver's colour.
fn ripple(at: vec2<f32>) -> f32 {
    let wave = abs(fract(at.y * 3.0 + 0.2 * sin(at.x * 12.566)) - 0.5) / 3.0;
    return select(0.3, cover(wave - 0.025), pane.placement.z >= DETAILED);
}

fn with_mud(below: vec3<f32>, word: u32, crest: f32) -> vec3<f32> {
    let depth = f32(field(word, COST_SHIFT, COST_BITS)) / 9.0;
    let wet = mix(pane.floor.rgb, pane.mud.rgb, 0.25 + 0.75 * crest);
    return mix(below, wet, select(0.3 + 0.6 * depth, 0.0, depth < 0.2));
}

fn shows_tint(word: u32) -> bool {
    return shows(SHOW_SEARCH) && field(word, SHADE_SHIFT, SHADE_BITS) != HEAT;
}

// How much of its solver's colour a cell takes.
fn strength(it: Visit) -> f32 {
    let is_flat = pane.placement.z < DETAILED && (it.is_open || it.is_on_stack);
    let expanded = select(0.0, 0.17 + 0.33 * it.lateness, it.lateness > 0.0);
    return select(expanded, select(0.75, 1.0, it.is_open), is_flat);
}

fn with_marks(below: vec3<f32>, it: Visit, is_second: bool, at: vec2<f32>) -> vec3<f32> {
    var colour = below;
    let tint = select(pane.sides[0].rgb, pane.sides[1].rgb, is_second);
    if shows(SHOW_ARROWS) && it.is_known {
        colour = mix(colour, select(pane.ink.rgb, tint, it.is_open), 0.75 * arrow(at, it.arrow));
    } else if it.is_open && shows(SHOW_SEARCH) {
        colour = mix(colour, tint, ring(at, is_second));
    }
    return colour;
}

// The colour of a cell at `at` from its centre, walls apart.
fn cell_colour(cell: vec2<i32>, word: u32, at: vec2<f32>) -> vec3<f32> {
    if (word & OUTSIDE) != 0u {
        return pane.surface.rgb;
    }
    var colour = ground_colour(word, select(0.7, 0.2 + 0.8 * ring(at, false), pane.placement.z >= DETAILED));
    var first = Visit();
    var second = Visit();
    if shows(SHOW_SEARCH | SHOW_ARROWS) {
        first = visit(textureLoad(main_side, cell, 0).xy);
    }
    if shows(HAS_SECOND_SIDE) {
        second = visit(textureLoad(second_side, cell, 0).xy);
    }
    if shows_tint(word) {
        colour = mix(mix(colour, pane.sides[1].rgb, strength(second)), pane.sides[0].rgb, strength(first));
    }
    colour = with_mud(colour, word, ripple(at));
    // One call for both sides, since a software renderer pays for every branch.
    let is_second = second.is_known && (!first.is_known || second.lateness > 0.0);
    if is_second {
        first = second;
    }
    return select(colour, with_marks(colour, first, is_second, at), pane.placement.z >= DETAILED);
}

// Where one of a pixel's four samples falls.
fn sample_spot(pixel: vec2<f32>, index: u32) -> Spot {
    let offset = vec2(f32(index % 2u), f32(index / 2u)) * 0.5 - 0.75;
    return locate(shape(), pane.size_and_time.xy, (pixel + offset) / pane.placement.z);
}

fn faded_strength(side: texture_2d<u32>, pixel: vec2<f32>, samples: u32) -> f32 {
    var sum = 0.0;
    for (var index = 0u; index < samples; index++) {
        let spot = sample_spot(pixel, index);
        sum += select(0.0, strength(visit(textureLoad(side, spot.texel, 0).xy)), spot.exists);
    }
    return sum / 4.0;
}

// For cells too small to draw walls round. Each texture has a short loop of its own, since a
// software renderer pays for all that a loop holds, whether or not it is used.
fn faded_colour(pixel: vec2<f32>) -> vec3<f32> {
    // Under half a pixel a cell, thin walls are only a tone, and one sample finds it.
    let is_minute = pane.placement.z < 0.5 && !shows(SHOW_GRID);
    let is_even = is_minute && shows(HAS_WALLS_ALL_OVER);
    let samples = select(4u, 1u, is_minute);
    var colour = vec3(0.0);
    var word = 0u;
    for (var index = 0u; index < samples; index++) {
        let spot = sample_spot(pixel, index);
        word = select(OUTSIDE, textureLoad(ground, spot.texel, 0).x, spot.exists);
        // Drawing each wall at this size would only make moiré.
        let walls = select(0.0, 0.3, is_even || (word & ANY_WALL) != 0u);
        let dry = mix(ground_colour(word, 0.7), pane.wall.rgb, walls);
        colour += select(with_mud(dry, word, 0.3), pane.surface.rgb, (word & OUTSIDE) != 0u) / f32(samples);
    }
    let looks = select(0u, 4u, shows_tint(word));
    let second = faded_strength(second_side, pixel, select(0u, looks, shows(HAS_SECOND_SIDE)));
    return mix(mix(colour, pane.sides[1].rgb, second), pane.sides[0].rgb, faded_strength(main_side, pixel, looks));
}

fn square_at(place: vec2<f32>) -> vec2<i32> {
    return clamp(vec2<i32>(place), vec2(0), vec2<i32>(pane.size_and_time.xy) - 1);
}

// A deck of planks between two rails, and its shadow on the corridor below. `beyond` counts pixels
// outwards from the rails, and `along` cells along the deck.
fn with_bridge(below: vec3<f32>, beyond: f32, along: f32, has_rails: bool) -> vec3<f32> {
    let size = pane.placement.z;
    if beyond > 0.0 {
        return pane.floor.rgb * (1.0 - 0.45 * max(1.0 - beyond / (0.22 * size), 0.0) * f32(has_rails));
    }
    let gap = cover(abs(fract(along * 4.0) - 0.5) / 4.0 - 0.012) * f32(size >= 2.0 * DETAILED);
    let deck = mix(below, pane.wall.rgb, 0.42 - 0.22 * gap);
    return select(deck, mix(pane.inner_wall.rgb, pane.ink.rgb, 0.6), beyond > -pane.placement.w);
}

// Walls on whole pixels, so that they are crisp. `pixel` counts from the outer wall's outer corner.
fn square_colour(pixel: vec2<f32>) -> vec3<f32> {
    let size = pane.placement.z;
    let wall = pane.placement.w;
    let inside = vec2<f32>(pane.size_and_time.xy) * size;
    if any(pixel < vec2(0.0)) || any(pixel >= inside + wall) {
        return pane.surface.rgb;
    }
    if any(pixel < vec2(wall)) || any(pixel >= inside) {
        // A mask may leave only parts of the outer wall, each with a corner at both ends.
        let own = textureLoad(ground, square_at(pixel / size), 0).x;
        let before = textureLoad(ground, square_at((pixel - wall) / size), 0).x;
        return select(pane.wall.rgb, pane.surface.rgb, (own & before & OUTSIDE) != 0u);
    }
    if size < 2.0 || fract(size) > 0.0 {
        return faded_colour(pixel);
    }
    let place = (pixel - floor(wall / 2.0)) / size;
    let word = textureLoad(ground, square_at(place), 0).x;
    var colour = cell_colour(square_at(place), word, fract(place) - 0.5);
    // A cell's first few columns and rows of pixels are where its walls stand.
    let within = pixel - floor(pixel / size) * size;
    let on_edge = within < vec2(wall);
    // How far the pixel is outside the rails of a bridge, were one to run down or across its cell.
    let inset = round(size * (0.5 - f32(HALF_A_BRIDGE_IN_PERCENT) / 100.0));
    let outside = max(inset - within, within - (size - inset + wall));
    let owner = textureLoad(ground, square_at(pixel / size), 0).x;
    let bridge = (owner | word) & (BRIDGE_DOWN | BRIDGE_ACROSS);
    if bridge != 0u {
        let is_down = (bridge & BRIDGE_DOWN) != 0u;
        let beyond = select(outside.y, outside.x, is_down);
        colour = with_bridge(colour, beyond, select(place.x, place.y, is_down), (owner & bridge) != 0u);
    }
    if any(on_edge) {
        // One at a time: WebGL2 cannot select between vectors of whole numbers by a vector.
        let up = WALL_UP | select(0u, BRIDGE_END_UP, outside.x > -wall);
        let left = WALL_LEFT | select(0u, BRIDGE_END_LEFT, outside.y > -wall);
        let wanted = select(select(up, left, on_edge.x), POST, all(on_edge));
        if (owner & wanted) != 0u {
            return mix(colour, pane.inner_wall.rgb, clamp(size / 6.0, 0.5, 1.0));
        }
        if has_grid(word) && any(floor(within) == vec2(floor(wall / 2.0))) {
            colour = with_grid(colour, 1.0);
        }
    }
    return colour;
}

fn has_grid(word: u32) -> bool {
    return shows(SHOW_GRID) && pane.placement.z >= DETAILED && (word & OUTSIDE) == 0u;
}

fn with_grid(below: vec3<f32>, coverage: f32) -> vec3<f32> {
    return mix(below, mix(pane.floor.rgb, pane.wall.rgb, 0.4), select(0.35, 0.9, shows(IS_EDITING)) * coverage);
}

// Each cell draws its own half of a wall, and all of the outer wall.
fn shaped_colour(pixel: vec2<f32>) -> vec3<f32> {
    if pane.placement.z < 4.0 {
        return faded_colour(pixel);
    }
    let spot = locate(shape(), pane.size_and_time.xy, (pixel - pane.placement.w / 2.0) / pane.placement.z);
    let word = textureLoad(ground, spot.texel, 0).x;
    if !spot.exists || (word & OUTSIDE) != 0u {
        return pane.surface.rgb;
    }
    var colour = cell_colour(spot.texel, word, spot.at);
    if has_grid(word) {
        colour = with_grid(colour, cover(nearest_side(spot, ANY_WALL) - 0.5 / pane.placement.z));
    }
    let half_wall = max(pane.placement.w, 1.2) / 2.0 / pane.placement.z;
    let border = nearest_side(spot, word >> BORDER_SHIFT);
    let to_wall = min(nearest_side(spot, word) - half_wall, border - 2.0 * half_wall - 0.5 / pane.placement.z);
    colour = mix(colour, pane.inner_wall.rgb, cover(to_wall));
    return mix(colour, pane.surface.rgb, cover(border - 0.5 / pane.placement.z));
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let pixel = position.xy - pane.placement.xy;
#ifdef SHAPED
    let srgb = shaped_colour(pixel);
#else
    let srgb = square_colour(pixel);
#endif
    let linear = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return vec4(linear, 1.0);
}
