//! What the board needs to know of an editor. The editor's entity has these.

use crate::game::prelude::*;

/// The left button draws, and an empty grid stays empty when its settings change.
#[derive(Component, Default)]
pub(crate) struct Drawable;

/// A start or goal that is moved becomes part of the maze.
#[derive(Component)]
pub(crate) struct KeepsMovedEnds;

/// A stroke is under way, so the maze is not worth saving or rating yet.
#[derive(Component)]
pub(crate) struct MidStroke;
