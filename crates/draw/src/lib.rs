//! Internal to Mazewing: a maze as shapes on a canvas.
