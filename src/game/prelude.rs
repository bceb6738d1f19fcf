//! What nearly every file above the ground floor needs: Bevy, egui, the library, and `core`.
//!
//! A file names each other floor that it uses in its own imports.

pub(crate) use std::collections::{BTreeMap, BTreeSet, VecDeque};
pub(crate) use std::sync::{Arc, LazyLock};
pub(crate) use std::time::Duration;

pub(crate) use bevy::ecs::entity_disabling::Disabled;
pub(crate) use bevy::ecs::system::SystemParam;
pub(crate) use bevy::platform::collections::{HashMap, HashSet};
pub(crate) use bevy::platform::time::Instant;
pub(crate) use bevy::prelude::*;
pub(crate) use bevy::window::WindowEvent;
pub(crate) use bevy_egui::egui::{
    self, Align, Align2, Area, Button, Color32, Context, DragValue, FontId, Frame, Label, Order,
    Painter, Pos2, Response, RichText, ScrollArea, Sense, Slider, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, pos2, vec2,
};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use serde_with::{As, DisplayFromStr};
pub(crate) use strum::IntoEnumIterator;

pub(crate) use super::core::{
    Action, ActionQueue, AddSettings, Awake, CloseNotice, Dialog, Dismiss, Draft, Inbox,
    InboxSender, Intercept, Job, Layout, MOST_PANES, Notice, Notices, Pace, Palette, Phase,
    Playback, Preferences, Presentation, Quit, SPEEDS, Screen, SetPresenting, Settings,
    SharedSettings, ShowPanes, ShowScreen, Speech, Status, TEXT_SIZES, TimelineMode, ToggleArrows,
    ToggleDialog, ToggleSidePanel, Topic, amount, cell_name, clamp_to, clock_plugin, date_and_time,
    devices, difficulty_name, heuristic_message, hex, in_words, is_touch, listed, local_time,
    map_size_name, number, order_in_words, places_of, refusal_reason, seconds, seconds_held,
    sentences, short_time, size_in_words, size_name, solver_label, solver_label_in, solver_name,
    solver_subtitle, stopwatch, t, things_in, translated, typed_number, unix_seconds,
    use_touch_wording,
};
pub(crate) use crate::document::MAX_GAME_SIDE;
pub(crate) use crate::export::symbols;
pub(crate) use crate::generate::{Builder, Difficulty, Generator, Mask, Recipe};
pub(crate) use crate::graph::Graph;
pub(crate) use crate::maze::{Cell, Diagonals, Dir, Grid, Id, Link, Maze, Shape, Terrain, slices};
pub(crate) use crate::problem::{Map, Problem};
pub(crate) use crate::solve::cost::Cost;
pub(crate) use crate::solve::{Memory, Outcome, Revisit, Route, Side, Solver};
pub(crate) use crate::teach::{Experiment, Language, Preset};
