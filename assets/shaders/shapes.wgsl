// Which cell lies at a place, on each shape. It follows geometry.rs and rings.rs in src/maze.
// The numbers of the shapes and TEXTURE_WIDTH are declared in quads.rs, and appended.

#define_import_path mazewright::shapes

const TAU = 6.2831853;
const SINE_60 = 0.8660254;
// The distance to a side that is not there.
const FAR = 9.0;

struct Spot {
    exists: bool,
    texel: vec2<i32>,
    // From the cell's centre.
    at: vec2<f32>,
    // The distances to sides 0 to 2, and to sides 3 to 5.
    first_sides: vec3<f32>,
    later_sides: vec3<f32>,
}

// The distance to the nearest of the sides that have a bit in `wanted`.
fn nearest_side(spot: Spot, wanted: u32) -> f32 {
    let first = select(vec3(FAR), spot.first_sides, (vec3(wanted) & vec3(1u, 2u, 4u)) != vec3(0u));
    let later = select(vec3(FAR), spot.later_sides, (vec3(wanted) & vec3(8u, 16u, 32u)) != vec3(0u));
    let least = min(first, later);
    return min(least.x, min(least.y, least.z));
}

fn in_rows(counts: vec2<u32>, cell: vec2<f32>, at: vec2<f32>, first: vec3<f32>, later: vec3<f32>) -> Spot {
    let kept = clamp(cell, vec2(0.0), vec2<f32>(counts) - 1.0);
    return Spot(all(kept == cell), vec2<i32>(kept), at, first, later);
}

// The column of the nearest hexagon in a row, and the offset from its centre.
fn in_hexagon_row(place: vec2<f32>, row: f32) -> vec3<f32> {
    let across = place.x - fract(row / 2.0);
    return vec3(floor(across), fract(across) - 0.5, place.y - (0.75 * row + 0.5) / SINE_60);
}

fn hexagon(counts: vec2<u32>, place: vec2<f32>) -> Spot {
    let row = floor((place.y * SINE_60 - 0.5) / 0.75);
    let upper = in_hexagon_row(place, row);
    let lower = in_hexagon_row(place, row + 1.0);
    let is_lower = dot(lower.yz, lower.yz) < dot(upper.yz, upper.yz);
    let found = select(upper, lower, is_lower);
    let at = found.yz;
    let down_right = dot(at, vec2(0.5, SINE_60));
    let down_left = dot(at, vec2(-0.5, SINE_60));
    let cell = vec2(found.x, row + f32(is_lower));
    return in_rows(counts, cell, at, 0.5 - vec3(at.x, -at.x, down_right), 0.5 + vec3(down_right, -down_left, down_left));
}

fn triangle(counts: vec2<u32>, place: vec2<f32>) -> Spot {
    let unit = vec2(0.75, 1.5 * SINE_60);
    let strip = floor(place / unit);
    let within = fract(place / unit);
    let cut = select(within.y, 1.0 - within.y, fract((strip.x + strip.y) / 2.0) == 0.0);
    let cell = vec2(strip.x - f32(within.x < cut), strip.y);
    let points_up = fract((cell.x + cell.y) / 2.0) == 0.0;
    let at = place - (cell + vec2(1.0, select(1.0, 2.0, points_up) / 3.0)) * unit;
    let to_base = select(-at.y, at.y, points_up);
    let sides = unit.y / 3.0 - vec3(SINE_60 * at.x - to_base / 2.0, -SINE_60 * at.x - to_base / 2.0, to_base);
    return in_rows(counts, cell, at, sides, vec3(sides.z, FAR, FAR));
}

// A ring's length, and the number of its first cell.
fn ring_layout(ring: u32) -> vec2<u32> {
    if ring < 3u {
        return vec2(max(6u * ring, 1u), select(6u * ring - 5u, 0u, ring == 0u));
    }
    let splits = u32(log2(f32(ring / 3u) + 0.5));
    let cells = 24u << splits;
    return vec2(cells, (24u << (2u * splits)) - 5u + (ring - (3u << splits)) * cells);
}

fn polar(counts: vec2<u32>, place: vec2<f32>) -> Spot {
    let from_middle = place - f32(counts.y);
    let radius = length(from_middle);
    let ring = min(u32(radius), counts.y - 1u);
    let own = ring_layout(ring);
    let turns = min(fract(atan2(from_middle.x, -from_middle.y) / TAU + 1.0), 0.9999999);
    let round_ring = turns * f32(own.x);
    let number = own.y + min(u32(round_ring), own.x - 1u);
    let texel = vec2<i32>(vec2(number % TEXTURE_WIDTH, number / TEXTURE_WIDTH));
    let outward = f32(ring + 1u) - radius;
    if ring == 0u {
        let sixth = vec3(floor(turns * 6.0));
        let first = select(vec3(FAR), vec3(outward), sixth == vec3(0.0, 1.0, 2.0));
        return Spot(true, texel, from_middle, first, select(vec3(FAR), vec3(outward), sixth == vec3(3.0, 4.0, 5.0)));
    }
    let along = fract(round_ring);
    let arc = TAU * radius / f32(own.x);
    let angle = TAU * (floor(round_ring) + 0.5) / f32(own.x);
    let at = from_middle - (f32(ring) + 0.5) * vec2(sin(angle), -cos(angle));
    let is_second = along > 0.5 && ring + 1u < counts.y && ring_layout(ring + 1u).x > own.x;
    let first = vec3((1.0 - along) * arc, along * arc, select(outward, FAR, is_second));
    return Spot(outward > 0.0, texel, at, first, vec3(1.0 - outward, select(FAR, outward, is_second), FAR));
}

fn locate(shape: u32, counts: vec2<u32>, place: vec2<f32>) -> Spot {
#ifdef SHAPED
    if shape == HEX {
        return hexagon(counts, place);
    } else if shape == TRIANGLE {
        return triangle(counts, place);
    }
    return polar(counts, place);
#else
    return in_rows(counts, floor(place), fract(place) - 0.5, vec3(FAR), vec3(FAR));
#endif
}
