//! The shading behind the stage. It fills the window, so it is opaque and reads no texture.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::scenery::Scenery;
use super::stage_sprite::OnStage;
use crate::game::prelude::*;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650006");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../../assets/shaders/backdrop.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<Backdrop>::default())
        .add_systems(Update, (show, fill_window).chain().after(Phase::Paint));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Backdrop {
    /// In the middle, and in the corners.
    #[uniform(0)]
    colours: [Vec4; 2],
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn show(
    sceneries: Query<&Scenery, Added<Scenery>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Backdrop>>,
    mut commands: Commands,
) {
    for scenery in &sceneries {
        let colours =
            scenery.theme.colours().backdrop.map(|it| it.to_normalized_gamma_f32().into());
        let material = MeshMaterial2d(materials.add(Backdrop { colours }));
        let square = Mesh2d(meshes.add(Rectangle::new(1.0, 1.0)));
        commands.spawn((square, material, OnStage));
    }
}

fn fill_window(
    layout: Res<Layout>,
    backdrops: Query<&mut Transform, With<MeshMaterial2d<Backdrop>>>,
) {
    for mut transform in backdrops {
        *transform = layout.stretch_over(Rect::from_corners(Vec2::ZERO, layout.window), -1.0);
    }
}
