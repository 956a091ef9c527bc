//! Internal to Mazewing: the window, for desktop and browser.
