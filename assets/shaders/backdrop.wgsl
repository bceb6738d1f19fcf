// What lies behind the stage: one colour in the middle of the window, and another in its corners.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import mazewright::colour::to_linear

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colours: array<vec4<f32>, 2>;

@fragment
fn fragment(quad: VertexOutput) -> @location(0) vec4<f32> {
    let from_middle = quad.uv - 0.5;
    let far = 2.0 * dot(from_middle, from_middle);
    return vec4(to_linear(mix(colours[0].rgb, colours[1].rgb, far)), 1.0);
}
