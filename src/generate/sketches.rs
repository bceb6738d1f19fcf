//! The outlines of things that children know. A unit is one cell of a 24x24 maze.
//!
//! Links hold only a name, so a released sketch never changes. Tips are blunt and necks are wide,
//! or a coarse grid would find cells there that touch no others.

use super::sketch::Part::{Block, CutOut, Line, Oval, Polygon};
use super::sketch::Sketch;

pub(super) static CAT: Sketch = Sketch {
    size: [22, 24],
    diameter: 32,
    is_mirrored: false,
    parts: &[
        Oval([-11, -9, 5, 2]),                                           // head
        Polygon(&[[-10, -4], [-10, -12], [-8, -12], [-4, -7]]),          // left ear
        Polygon(&[[4, -4], [4, -12], [2, -12], [-2, -7]]),               // right ear
        CutOut(&Block([-7, -5, -5, -2])),                                // left eye
        CutOut(&Block([-1, -5, 1, -2])),                                 // right eye
        Polygon(&[[-6, 0], [0, 0], [3, 6], [3, 12], [-9, 12], [-9, 6]]), // body
        Oval([-10, 3, 4, 12]),                                           // haunches
        Line([2, 10], [7, 10], 4),                                       // tail, along the floor
        Line([7, 10], [9, 7], 4),                                        // tail, bending
        Line([9, 7], [9, 1], 4),                                         // tail, upright
    ],
};

pub(super) static FISH: Sketch = Sketch {
    size: [24, 18],
    diameter: 28,
    is_mirrored: false,
    parts: &[
        Oval([-12, -6, 6, 7]),                                    // body
        Polygon(&[[3, 0], [10, -6], [12, -6], [12, -3], [9, 2]]), // upper tail fin
        Polygon(&[[3, 1], [10, 7], [12, 7], [12, 4], [9, -1]]),   // lower tail fin
        Polygon(&[[-6, -5], [-2, -9], [1, -9], [1, -4]]),         // back fin
        Polygon(&[[-4, 6], [-1, 9], [1, 9], [1, 5]]),             // belly fin
        CutOut(&Block([-8, -2, -5, 1])),                          // eye
    ],
};

pub(super) static HOUSE: Sketch = Sketch {
    size: [24, 24],
    diameter: 30,
    is_mirrored: false,
    parts: &[
        Polygon(&[[-12, 0], [-12, -2], [-1, -12], [1, -12], [12, -2], [12, 0]]), // roof
        Block([5, -11, 8, -4]),                                                  // chimney
        Block([-9, -1, 9, 12]),                                                  // walls
        CutOut(&Block([-6, 4, -2, 13])),                                         // door
        CutOut(&Block([2, 3, 6, 7])),                                            // window
    ],
};

pub(super) static TREE: Sketch = Sketch {
    size: [24, 24],
    diameter: 30,
    is_mirrored: true,
    parts: &[
        Polygon(&[[-1, -12], [1, -12], [6, -7], [6, -5], [-1, -5]]), // top boughs
        Polygon(&[[-1, -6], [2, -6], [9, -1], [9, 1], [-1, 1]]),     // middle boughs
        Polygon(&[[-1, 0], [4, 0], [12, 6], [12, 8], [-1, 8]]),      // bottom boughs
        Block([0, 7, 2, 12]),                                        // trunk
    ],
};

pub(super) static ROCKET: Sketch = Sketch {
    size: [18, 24],
    diameter: 30,
    is_mirrored: true,
    parts: &[
        Polygon(&[[-1, -12], [1, -12], [4, -8], [5, -4], [5, 4], [4, 8], [-1, 8]]), // hull
        Polygon(&[[4, 0], [9, 5], [9, 12], [7, 12], [6, 8], [3, 7]]),               // fin
        Polygon(&[[-1, 7], [2, 7], [2, 10], [1, 12], [-1, 12]]),                    // flame
        CutOut(&Oval([-2, -5, 2, -1])),                                             // porthole
    ],
};

pub(super) static BUTTERFLY: Sketch = Sketch {
    size: [24, 22],
    diameter: 31,
    is_mirrored: true,
    parts: &[
        Line([0, -5], [0, 7], 3), // body
        Polygon(&[[1, -2], [7, -10], [11, -10], [12, -9], [12, -3], [9, 1], [1, 3]]), // upper wing
        Polygon(&[[1, 1], [6, 1], [10, 5], [10, 9], [8, 11], [5, 11], [1, 3]]), // lower wing
        Line([0, -5], [2, -10], 2), // feeler
        CutOut(&Block([6, -5, 9, -2])), // spot
    ],
};

pub(super) static CAR: Sketch = Sketch {
    size: [24, 16],
    diameter: 26,
    is_mirrored: false,
    parts: &[
        Polygon(&[[-12, 5], [-12, -2], [8, -2], [12, 0], [12, 5]]), // body
        Polygon(&[[-11, -1], [-8, -8], [3, -8], [8, -1]]),          // cabin
        CutOut(&Block([-7, -5, -3, -2])),                           // rear window
        CutOut(&Polygon(&[[-1, -5], [2, -5], [4, -2], [-1, -2]])),  // front window
        Oval([-9, 2, -3, 8]),                                       // rear wheel
        Oval([4, 2, 10, 8]),                                        // front wheel
    ],
};

pub(super) static BOAT: Sketch = Sketch {
    size: [24, 24],
    diameter: 30,
    is_mirrored: false,
    parts: &[
        Polygon(&[[-12, 6], [12, 6], [12, 8], [8, 12], [-8, 12], [-12, 8]]), // hull
        Block([-2, -12, 1, 7]),                                              // mast
        Polygon(&[[0, -12], [2, -12], [7, -6], [11, 1], [11, 3], [0, 3]]),   // mainsail
        Polygon(&[[-1, -5], [-10, 1], [-10, 3], [-1, 3]]),                   // foresail
    ],
};

pub(super) static MOON: Sketch = Sketch {
    size: [24, 24],
    diameter: 25,
    is_mirrored: false,
    parts: &[
        Oval([-12, -12, 12, 12]),        // full moon
        CutOut(&Oval([-4, -14, 14, 4])), // shadow
        Line([-5, -9], [-1, -11], 2),    // upper horn, made blunt
        Line([9, 5], [11, 1], 2),        // lower horn
    ],
};

pub(super) static FLOWER: Sketch = Sketch {
    size: [20, 24],
    diameter: 27,
    is_mirrored: true,
    parts: &[
        Oval([-3, -12, 3, -5]),                                        // top petal
        Oval([3, -8, 10, -2]),                                         // side petal
        Oval([2, -1, 8, 5]),                                           // bottom petal
        Oval([-5, -8, 5, 2]),                                          // middle
        CutOut(&Oval([-2, -5, 2, -1])),                                // eye
        Block([0, 0, 2, 12]),                                          // stem
        Polygon(&[[1, 10], [5, 7], [9, 7], [9, 9], [6, 12], [1, 12]]), // leaf
    ],
};

pub(super) static APPLE: Sketch = Sketch {
    size: [22, 24],
    diameter: 29,
    is_mirrored: false,
    parts: &[
        Oval([-11, -6, 2, 8]),       // left cheek
        Oval([-2, -6, 11, 8]),       // right cheek
        Oval([-9, -2, 2, 12]),       // left foot
        Oval([-2, -2, 9, 12]),       // right foot
        Line([0, -4], [-1, -10], 3), // stalk
        Polygon(&[[0, -9], [4, -12], [8, -12], [8, -10], [5, -8], [0, -7]]), // leaf
    ],
};

pub(super) static DUCK: Sketch = Sketch {
    size: [24, 22],
    diameter: 28,
    is_mirrored: false,
    parts: &[
        Oval([-8, -11, 2, -2]),                                   // head
        Polygon(&[[-12, -7], [-6, -7], [-6, -3], [-12, -4]]),     // beak
        CutOut(&Block([-5, -8, -3, -6])),                         // eye
        Block([-5, -4, 0, 2]),                                    // neck
        Oval([-9, 0, 11, 11]),                                    // body
        Polygon(&[[4, 2], [10, -3], [12, -3], [12, 2], [10, 7]]), // tail
    ],
};
