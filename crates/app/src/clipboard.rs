//! Copying, and finding out whether it worked.

use eframe::egui::Context;

/// Text on its way to the clipboard. egui does not tell whether it got there, so it is read back.
#[cfg(not(target_arch = "wasm32"))]
pub struct Copying {
    pub text: String,
    /// The frame in which it was copied.
    frame: u64,
}

#[cfg(not(target_arch = "wasm32"))]
impl Copying {
    /// A clipboard that works answers in the frame after it is asked.
    const FRAMES_TO_WAIT: u64 = 4;

    pub fn begin(ctx: &Context, text: String) -> Self {
        ctx.copy_text(text.clone());
        ctx.request_repaint();
        Self { text, frame: ctx.cumulative_frame_nr() }
    }

    /// Whether it worked, once that is known. Call it before anything else can take a paste.
    pub fn outcome(&self, ctx: &Context) -> Option<bool> {
        use eframe::egui::{Event, ViewportCommand};

        let age = ctx.cumulative_frame_nr() - self.frame;
        if age == 1 {
            ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        ctx.request_repaint();
        let pasted = ctx.input_mut(|input| {
            let place = input.events.iter().position(|event| matches!(event, Event::Paste(_)))?;
            Some(input.events.remove(place))
        });
        match pasted {
            Some(pasted) => Some(pasted == Event::Paste(self.text.clone())),
            None => (age > Self::FRAMES_TO_WAIT).then_some(false),
        }
    }
}

/// Text on its way to the clipboard, which a browser may refuse.
#[cfg(target_arch = "wasm32")]
pub struct Copying {
    pub text: String,
    outcome: std::rc::Rc<std::cell::Cell<Option<bool>>>,
}

#[cfg(target_arch = "wasm32")]
impl Copying {
    pub fn begin(ctx: &Context, text: String) -> Self {
        let copying = Self { text, outcome: Default::default() };
        let promise = crate::browser::page::copy_text(&copying.text);
        let outcome = copying.outcome.clone();
        let ctx = ctx.clone();
        wasm_bindgen_futures::spawn_local(async move {
            outcome.set(Some(wasm_bindgen_futures::JsFuture::from(promise).await.is_ok()));
            ctx.request_repaint();
        });
        copying
    }

    /// Whether it worked, once that is known.
    pub fn outcome(&self, _: &Context) -> Option<bool> {
        self.outcome.get()
    }
}
