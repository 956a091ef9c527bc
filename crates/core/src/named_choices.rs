//! Choices that have a name on the command line.

/// Declares a public enum with `ALL`, `name`, `about`, `Display` and `FromStr`. The doc line
/// doubles as `about`. Stored formats number the variants in this order, so a new one goes at the
/// end. `FromStr` fails with the `Error` of the crate that uses this.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has an error of its own")]
macro_rules! named_choices {
    ($(#[$meta:meta])* pub enum $type:ident {
        $(#[doc = $about:literal] $(#[$default:ident])? $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $about] $(#[$default])? $variant,)+
        }

        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// One line about it.
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about.trim(),)+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let british = $crate::internal::in_british_spelling(&text.to_ascii_lowercase());
                let is_it = |choice: &Self| choice.name().eq_ignore_ascii_case(&british);
                let found = Self::ALL.iter().copied().find(is_it);
                found.ok_or_else(|| $crate::internal::unknown_name(text, Self::ALL))
            }
        }
    };
}

/// A name in lower case, spelled as the choices are.
pub fn in_british_spelling(name: &str) -> String {
    name.replace("center", "centre")
}

/// The refusal of a name that is none of `choices`.
pub fn unknown_name<E: From<crate::Error>>(text: &str, choices: &[impl std::fmt::Display]) -> E {
    crate::error::refusal!(
        Invalid,
        "unknown-name",
        name = text.escape_debug(),
        choices = crate::phrase::listed(choices)
    )
    .into()
}
