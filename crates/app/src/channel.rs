//! How a screen gets the answer to a dialog, or the result of slow work, some frames later.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::shell::Shell;

pub struct Channel<T> {
    sender: Sender<T>,
    receiver: Receiver<T>,
}

impl<T> Default for Channel<T> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }
}

impl<T: Send + 'static> Channel<T> {
    /// A callback that passes its value to the screen. If that has closed, nobody needs it.
    pub fn callback(&self) -> impl FnOnce(&mut Shell, T) + Send + use<T> {
        let sender = self.sender.clone();
        move |shell, value| {
            let _ = sender.send(value);
            shell.ctx.request_repaint();
        }
    }

    /// A callback that passes this value.
    pub fn sending(&self, value: T) -> impl FnOnce(&mut Shell) + Send + use<T> {
        let send = self.callback();
        move |shell| send(shell, value)
    }

    pub fn receive(&self) -> Option<T> {
        self.receiver.try_recv().ok()
    }
}
