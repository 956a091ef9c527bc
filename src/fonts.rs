//! The system's fonts, for characters that the bundled one lacks.

use mazewing_files::print::{Font, Installed, choose_fonts};

/// Fonts with as many of `missing` as can be found. The system is not searched for none.
pub fn having(missing: &[char]) -> Vec<Font> {
    if missing.is_empty() {
        return Vec::new();
    }
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let upright = system.faces().filter(|face| face.style == fontdb::Style::Normal);
    let installed = upright.filter_map(|face| {
        Some(Installed {
            id: face.id,
            family: face.families.first()?.0.clone(),
            weight: face.weight.0,
        })
    });
    choose_fonts(missing, installed.collect(), |&id, inspect| {
        system.with_face_data(id, inspect);
    })
}
