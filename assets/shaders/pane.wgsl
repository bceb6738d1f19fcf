// One pane of the maze. Colours are mixed as they are written, in sRGB, like egui's.
//
// The flags and the bits of each texel are declared in Rust, by `shader_constants!`, and appended.
//
// A weak GPU pays for every branch, taken or not. So `select` stands where an `if` would read better,
// and there are variants that leave out what they cannot need: SHAPED unless cells are squares, FADED
// where they are too small for walls, MINUTE where one sample will do, and PLAIN without the EXTRAS.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import mazewright::colour::to_linear
#import mazewright::shapes::{Spot, locate, nearest_side}

struct Pane {
    // The quad's top left and bottom right, in pixels.
    corners: vec4<f32>,
    // In pixels: the outer corner of the outer wall, a cell's size, and a wall's width.
    placement: vec4<f32>,
    // Columns, rows, the step of the timeline, and flags with the shape above them.
    size_and_time: vec4<u32>,
    // The step at which the pass of iterative deepening began, since earlier passes are not shown.
    // Then the part that the textures hold: its shift, and their width and height less one.
    since_and_window: vec4<u32>,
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
#ifdef PLAIN
    if (flag & ~EXTRAS) == 0u {
        return false;
    }
#endif
    return (pane.size_and_time.w & flag) != 0u;
}

// See `TextureWindow`.
fn words_of(cells: texture_2d<u32>, cell: vec2<i32>) -> vec2<u32> {
    let window = pane.since_and_window;
    return textureLoad(cells, (vec2<u32>(cell) >> window.yy) & window.zw, 0).xy;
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
    let since = pane.since_and_window.x;
    let now = pane.size_and_time.z + 1u;
    let joined = words.x & STEP;
    let left = words.y & STEP;
    let is_known = (joined > since) & (joined <= now);
    let has_left = (left != 0u) & (left <= now);
    let walked = (words.y & TAKEN_ON_JOINING) != 0u;
    let was_expanded = has_left & ((words.y & TAKEN_ON_LEAVING) != 0u);
    let taken = select(select(since, left, was_expanded), joined, walked);
    let lateness = select(0.0, f32(i32(taken - since)) / f32(now - since), is_known);
    let waits = is_known & !has_left;
    return Visit(lateness, is_known, waits & !walked, waits & walked, words.x >> ARROW_SHIFT);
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
    let solid = mix(pane.floor.rgb, pane.inner_wall.rgb, 0.62);
    let water = mix(pane.floor.rgb, vec3(0.10, 0.42, 0.70), 0.45);
    let terrain = select(select(pane.floor.rgb, water, (word & WATER) != 0u), solid, (word & SOLID) != 0u);
    let shade = field(word, SHADE_SHIFT, SHADE_BITS);
    let level = f32(field(word, LEVEL_SHIFT, LEVEL_BITS)) / 255.0;
    let hue = abs(fract(level + vec3(0.0, 0.33, 0.67)) * 2.0 - 1.0);
    var over = vec4(pane.wall.rgb, select(select(0.0, 0.2, shade == UNREACHED), 0.27, shade == FOG));
    over = select(over, vec4(0.90, 0.62, 0.0, frontier_mark), shade == FRONTIER);
    over = select(over, vec4(pane.accent.rgb, 0.4), shade == ACTIVE);
    over = select(over, vec4(0.1 + 0.9 * hue * hue * (3.0 - 2.0 * hue), 0.55), shade == IN_SET);
    over = select(over, vec4(heat(level), 0.72), shade == HEAT);
    return mix(terrain, over.rgb, over.a);
}

// So that mud still shows through a solver's colour.
fn ripple(at: vec2<f32>) -> f32 {
    let wave = abs(fract(at.y * 3.0 + 0.2 * sin(at.x * 12.566)) - 0.5) / 3.0;
    return select(0.3, cover(wave - 0.025), pane.placement.z >= DETAILED);
}

fn with_mud(below: vec3<f32>, word: u32, crest: f32) -> vec3<f32> {
    if !shows(HAS_MUD) {
        return below;
    }
    let depth = f32(field(word, COST_SHIFT, COST_BITS)) / 9.0;
    let wet = mix(pane.floor.rgb, pane.mud.rgb, 0.25 + 0.75 * crest);
    return mix(below, wet, select(0.3 + 0.6 * depth, 0.0, depth < 0.2));
}

fn shows_tint(word: u32) -> bool {
    return shows(SHOW_SEARCH) & (field(word, SHADE_SHIFT, SHADE_BITS) != HEAT);
}

// How much of its solver's colour a cell takes.
fn strength(it: Visit) -> f32 {
    let is_flat = (pane.placement.z < DETAILED) & (it.is_open | it.is_on_stack);
    let expanded = select(0.0, 0.17 + 0.33 * it.lateness, it.lateness > 0.0);
    return select(expanded, select(0.75, 1.0, it.is_open), is_flat);
}

fn with_marks(below: vec3<f32>, it: Visit, is_second: bool, at: vec2<f32>) -> vec3<f32> {
    let tint = select(pane.sides[0].rgb, pane.sides[1].rgb, is_second);
    if shows(SHOW_ARROWS) {
        return mix(below, select(pane.ink.rgb, tint, it.is_open), select(0.0, 0.75 * arrow(at, it.arrow), it.is_known));
    }
    return mix(below, tint, select(0.0, ring(at, is_second), it.is_open & shows(SHOW_SEARCH)));
}

// The colour of a cell at `at` from its centre, walls apart.
fn cell_colour(cell: vec2<i32>, word: u32, at: vec2<f32>) -> vec3<f32> {
    var colour = ground_colour(word, select(0.7, 0.2 + 0.8 * ring(at, false), pane.placement.z >= DETAILED));
    let tinted = f32(shows_tint(word));
    var it = visit(words_of(main_side, cell) * u32(shows(SHOW_SEARCH | SHOW_ARROWS)));
    let first_strength = tinted * strength(it);
    var is_second = false;
    if shows(HAS_SECOND_SIDE) {
        let second = visit(words_of(second_side, cell));
        colour = mix(colour, pane.sides[1].rgb, tinted * strength(second));
        is_second = second.is_known && (!it.is_known || second.lateness > 0.0);
        if is_second {
            it = second;
        }
    }
    colour = with_mud(mix(colour, pane.sides[0].rgb, first_strength), word, ripple(at));
    colour = select(colour, with_marks(colour, it, is_second, at), pane.placement.z >= DETAILED);
    return select(colour, pane.surface.rgb, shows(IS_MASKED) & ((word & OUTSIDE) != 0u));
}

// A sample of a pixel whose cells are too small for walls, so many pixels from its centre.
fn faded_sample(pixel: vec2<f32>, x: f32, y: f32) -> vec3<f32> {
    let spot = locate(shape(), pane.size_and_time.xy, (pixel + vec2(x, y) - 0.5) / pane.placement.z);
    let word = select(OUTSIDE, words_of(ground, spot.texel).x, spot.exists);
    // Drawing each wall at this size would only make moiré, so walls are a tone.
    let walls = select(0.0, 0.3, shows(IS_EVENLY_WALLED) | ((word & ANY_WALL) != 0u));
    var colour = with_mud(mix(ground_colour(word, 0.7), pane.wall.rgb, walls), word, 0.3);
    let tinted = f32(shows_tint(word));
    if shows(HAS_SECOND_SIDE) {
        colour = mix(colour, pane.sides[1].rgb, tinted * strength(visit(words_of(second_side, spot.texel))));
    }
    colour = mix(colour, pane.sides[0].rgb, tinted * strength(visit(words_of(main_side, spot.texel))));
    return select(colour, pane.surface.rgb, (word & OUTSIDE) != 0u);
}

fn faded_colour(pixel: vec2<f32>) -> vec3<f32> {
#ifdef MINUTE
    return faded_sample(pixel, 0.0, 0.0);
#else
    let upper = faded_sample(pixel, -0.25, -0.25) + faded_sample(pixel, 0.25, -0.25);
    return (upper + faded_sample(pixel, -0.25, 0.25) + faded_sample(pixel, 0.25, 0.25)) / 4.0;
#endif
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

// `pixel` counts from the outer wall's outer corner.
fn square_colour(pixel: vec2<f32>) -> vec3<f32> {
    let size = pane.placement.z;
    let wall = pane.placement.w;
    let inside = vec2<f32>(pane.size_and_time.xy) * size;
#ifdef FADED
    let colour = faded_colour(pixel);
#else
    let colour = walled_colour(pixel);
#endif
    var is_beyond = any((pixel < vec2(0.0)) | (pixel >= inside + wall));
    let is_outer_wall = any((pixel < vec2(wall)) | (pixel >= inside));
    if shows(IS_MASKED) {
        // A mask may leave only parts of the outer wall, each with a corner at both ends.
        let own = words_of(ground, square_at(pixel / size)).x;
        let before = words_of(ground, square_at((pixel - wall) / size)).x;
        is_beyond |= is_outer_wall & ((own & before & OUTSIDE) != 0u);
    }
    return select(select(colour, pane.wall.rgb, is_outer_wall), pane.surface.rgb, is_beyond);
}

// Walls on whole pixels, so that they are crisp.
fn walled_colour(pixel: vec2<f32>) -> vec3<f32> {
    let size = pane.placement.z;
    let wall = pane.placement.w;
    let place = (pixel - floor(wall / 2.0)) / size;
    let word = words_of(ground, square_at(place)).x;
    var colour = cell_colour(square_at(place), word, fract(place) - 0.5);
    // A cell's first few columns and rows of pixels are where its walls stand.
    let within = pixel - floor(pixel / size) * size;
    let on_edge = within < vec2(wall);
    // How far the pixel is outside the rails of a bridge, were one to run down or across its cell.
    let inset = round(size * (0.5 - f32(HALF_A_BRIDGE_IN_PERCENT) / 100.0));
    let outside = max(inset - within, within - (size - inset + wall));
    let owner = words_of(ground, square_at(pixel / size)).x;
    let bridge = (owner | word) & (BRIDGE_DOWN | BRIDGE_ACROSS);
    if shows(HAS_BRIDGES) && bridge != 0u {
        let is_down = (bridge & BRIDGE_DOWN) != 0u;
        let beyond = select(outside.y, outside.x, is_down);
        colour = with_bridge(colour, beyond, select(place.x, place.y, is_down), (owner & bridge) != 0u);
    }
    // One at a time: WebGL2 cannot select between vectors of whole numbers by a vector.
    let up = WALL_UP | select(0u, BRIDGE_END_UP, shows(HAS_BRIDGES) & (outside.x > -wall));
    let left = WALL_LEFT | select(0u, BRIDGE_END_LEFT, shows(HAS_BRIDGES) & (outside.y > -wall));
    let wanted = select(select(select(0u, up, on_edge.y), left, on_edge.x), POST, all(on_edge));
    let is_on_grid = has_grid(word) & any(floor(within) == vec2(floor(wall / 2.0)));
    let walled = mix(colour, pane.inner_wall.rgb, clamp(size / 6.0, 0.5, 1.0));
    return select(with_grid(colour, f32(is_on_grid)), walled, (owner & wanted) != 0u);
}

fn has_grid(word: u32) -> bool {
    return shows(SHOW_GRID) & (pane.placement.z >= DETAILED) & ((word & OUTSIDE) == 0u);
}

fn with_grid(below: vec3<f32>, coverage: f32) -> vec3<f32> {
    return mix(below, mix(pane.floor.rgb, pane.wall.rgb, 0.4), select(0.35, 0.9, shows(IS_EDITING)) * coverage);
}

// Each cell draws its own half of a wall, and all of the outer wall.
fn shaped_colour(pixel: vec2<f32>) -> vec3<f32> {
    let spot = locate(shape(), pane.size_and_time.xy, (pixel - pane.placement.w / 2.0) / pane.placement.z);
    let word = words_of(ground, spot.texel).x;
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
fn fragment(quad: VertexOutput) -> @location(0) vec4<f32> {
    // From the quad, and not from the screen, so that any camera sees the same picture.
    let pixel = floor(mix(pane.corners.xy, pane.corners.zw, quad.uv)) + 0.5 - pane.placement.xy;
#ifndef SHAPED
    let srgb = square_colour(pixel);
#else ifdef FADED
    let srgb = faded_colour(pixel);
#else
    let srgb = shaped_colour(pixel);
#endif
    return vec4(to_linear(srgb), 1.0);
}
