//! Sends the changed parts of cell textures to the GPU.

use bevy::asset::RenderAssetUsages;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension,
    TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};

use super::texture_window::{Needed, Patch, TextureWindow};
use crate::game::board::CellTexture;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploads>();
    app.sub_app_mut(RenderApp)
        .init_resource::<Uploads>()
        .add_systems(ExtractSchedule, extract_uploads)
        .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
}

pub(super) fn blank_image(size: UVec2, words: usize) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = if words == 1 { TextureFormat::R32Uint } else { TextureFormat::Rg32Uint };
    Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default())
}

/// Patches on their way to the render world. Changing an `Image` would upload all of it.
#[derive(Resource, Default, Deref)]
pub(super) struct Uploads(Vec<(Handle<Image>, Patch)>);

impl Uploads {
    /// Queues what `window` lacks of a texture, and gives its image.
    pub fn sync<const WORDS: usize>(
        &mut self,
        (window, cells): (&mut TextureWindow, &CellTexture<WORDS>),
        needed: Needed,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        let patches = window.patches(cells, needed);
        let blank = || images.add(blank_image(needed.size, WORDS));
        let image = window.image.get_or_insert_with(blank).clone();
        self.0.extend(patches.into_iter().map(|patch| (image.clone(), patch)));
        image
    }
}

fn extract_uploads(mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>) {
    uploads.0.append(&mut main.resource_mut::<Uploads>().0);
}

fn upload(mut uploads: ResMut<Uploads>, gpu: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    uploads.0.retain(|(image, Patch { corner, size, words })| {
        // A patch waits if its texture has not been made yet.
        let Some(image) = gpu.get(image) else { return true };
        let origin = Origin3d { x: corner.x, y: corner.y, z: 0 };
        let bytes_per_row = Some(size_of_val(words.as_slice()) as u32 / size.y);
        queue.write_texture(
            TexelCopyTextureInfo { origin, ..image.texture.as_image_copy() },
            bytemuck::cast_slice(words),
            TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None },
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
        false
    });
}
