//! The words of this crate's errors, warnings, notes and printed pages.

use mazewing_core::internal::Catalogue;

/// The files of one language, joined.
macro_rules! source {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../locales/", $language, "/text.ftl")),
            include_str!(concat!("../locales/", $language, "/pictures.ftl")),
            include_str!(concat!("../locales/", $language, "/writing.ftl")),
            include_str!(concat!("../locales/", $language, "/remedies.ftl")),
            include_str!(concat!("../locales/", $language, "/page.ftl")),
        )
    };
}

/// Every message of this crate.
pub(crate) static CATALOGUE: Catalogue = Catalogue::new(source!("en"), source!("zh-CN"));
