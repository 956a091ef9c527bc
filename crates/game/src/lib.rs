//! Internal to Mazewing: rules, hints, levels, records and saves.
