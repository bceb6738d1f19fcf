// The interface's large areas of one opaque colour. Its inputs are those of bevy_egui's shader.

#import mazewright::colour::to_linear

// The scale from points to clip space, and then the shift.
@group(0) @binding(0) var<uniform> transform: vec4<f32>;

struct Vertex {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(2) colour: vec4<f32>) -> Vertex {
    return Vertex(vec4(point * transform.xy + transform.zw, 0.0, 1.0), to_linear(colour.rgb));
}

@fragment
fn fs_main(in: Vertex) -> @location(0) vec4<f32> {
    return vec4(in.colour, 1.0);
}
