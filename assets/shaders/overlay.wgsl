// The lines and figures of one pane, clipped to it.

#import mazewright::colour::to_linear

// The pane's top left and bottom right, in pixels.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> viewport: vec4<f32>;

struct Vertex {
    @builtin(position) position: vec4<f32>,
    // In sRGB, multiplied by its alpha.
    @location(0) colour: vec4<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>, @location(4) colour: vec4<f32>) -> Vertex {
    return Vertex(vec4(corner.xy, 0.75, 1.0), colour);
}

@fragment
fn fragment(in: Vertex) -> @location(0) vec4<f32> {
    let is_inside = all(in.position.xy >= viewport.xy) && all(in.position.xy < viewport.zw);
    let linear = to_linear(in.colour.rgb / max(in.colour.a, 1e-4));
    return vec4(linear, select(0.0, in.colour.a, is_inside));
}
