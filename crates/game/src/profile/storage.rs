//! Where files are kept: a folder, a browser, or memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Named files.
pub trait Storage {
    /// The content of a file, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole or not at all. If `durable`, it also survives a power cut.
    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()>;

    /// The name of every file, in any order.
    fn list(&self) -> io::Result<Vec<String>>;

    /// Removes a file, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps other processes waiting at this call until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn std::any::Any>>;

    /// Where a file is, for a message.
    fn locate(&self, name: &str) -> String;
}

/// Files that last as long as the process. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    /// Every file.
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8], _: bool) -> io::Result<()> {
        self.files().insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.files().keys().cloned().collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}
