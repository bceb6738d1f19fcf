// What lies behind the stage: one colour in the middle of the window, and another in its corners.

#import mazewright::colour::to_linear

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colours: array<vec4<f32>, 2>;

struct Vertex {
    @builtin(position) position: vec4<f32>,
    @location(0) from_middle: vec2<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>) -> Vertex {
    return Vertex(vec4(2.0 * corner.xy, 0.0, 1.0), corner.xy);
}

@fragment
fn fragment(in: Vertex) -> @location(0) vec4<f32> {
    let far = 2.0 * dot(in.from_middle, in.from_middle);
    return vec4(to_linear(mix(colours[0].rgb, colours[1].rgb, far)), 1.0);
}
