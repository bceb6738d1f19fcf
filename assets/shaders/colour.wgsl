#define_import_path mazewright::colour

// From sRGB. The polynomial is within a twentieth of one step in 255, and far cheaper than `pow`.
fn to_linear(c: vec3<f32>) -> vec3<f32> {
    let curve = ((((0.079365 * c - 0.287234) * c + 0.649428) * c + 0.525774) * c + 0.031873) * c + 0.00095;
    return select(curve, c / 12.92, c <= vec3(0.04045));
}
