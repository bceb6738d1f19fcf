// The lines and figures of one pane, clipped to it.

#import bevy_sprite::mesh2d_view_bindings::view
#import mazewright::colour::to_linear

// The pane's lowest and highest corner, in the world.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> viewport: vec4<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
    // Linear, multiplied by its alpha.
    @location(1) colour: vec4<f32>,
}

// The mesh is in the world's units already. Its colours are egui's: in sRGB, multiplied by their alpha.
@vertex
fn vertex(@location(0) place: vec3<f32>, @location(4) colour: vec4<f32>) -> Corner {
    let linear = to_linear(colour.rgb / max(colour.a, 1e-4));
    return Corner(view.clip_from_world * vec4(place, 1.0), place.xy, vec4(linear, 1.0) * colour.a);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    let is_inside = all(in.place >= viewport.xy) && all(in.place < viewport.zw);
    return in.colour * f32(is_inside);
}
