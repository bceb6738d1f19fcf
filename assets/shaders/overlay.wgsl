// The lines and figures of one pane, clipped to it.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import mazewright::colour::to_linear

// The pane's lowest and highest corner, in the world.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> viewport: vec4<f32>;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let place = mesh.world_position.xy;
    let is_inside = all(place >= viewport.xy) && all(place < viewport.zw);
    // The colours are egui's: in sRGB, multiplied by their alpha.
    let linear = to_linear(mesh.color.rgb / max(mesh.color.a, 1e-4));
    return vec4(linear, select(0.0, mesh.color.a, is_inside));
}
