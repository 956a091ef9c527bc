//! A canvas says nothing to a screen reader, so the page mirrors each widget as an element.

use eframe::egui::accesskit::{Action, Node, NodeId, Role, Toggled};
use eframe::egui::{Context, FullOutput, Plugin};
use serde::Serialize;

use super::page;

#[derive(Serialize)]
struct Widget<'a> {
    /// As text, since JavaScript's numbers are too short.
    id: String,
    label: &'a str,
    is_button: bool,
    is_pressed: Option<bool>,
    is_disabled: bool,
    /// Left, top, right and bottom, in CSS pixels.
    place: [i32; 4],
}

#[derive(Default)]
pub struct Mirror {
    shown: String,
}

fn text_of(node: &Node) -> Option<&str> {
    node.label().or(node.value()).filter(|text| !text.is_empty())
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(update) = output.platform_output.accesskit_update.take() else { return };
        let nodes: std::collections::HashMap<NodeId, Node> = update.nodes.into_iter().collect();
        let zoom = f64::from(ctx.zoom_factor());
        let mut widgets = Vec::new();
        let mut waiting = Vec::from_iter(update.tree.map(|tree| tree.root));
        while let Some(id) = waiting.pop() {
            let Some(node) = nodes.get(&id) else { continue };
            waiting.extend(node.children().iter().rev());
            let labelled_by =
                node.labelled_by().first().and_then(|label| text_of(nodes.get(label)?));
            let is_hidden = matches!(node.role(), Role::TextRun | Role::Status);
            let (Some(label), Some(bounds), false) =
                (labelled_by.or(text_of(node)), node.bounds(), is_hidden)
            else {
                continue;
            };
            widgets.push(Widget {
                id: id.0.to_string(),
                label,
                is_button: node.supports_action(Action::Click),
                is_pressed: node.toggled().map(|toggled| toggled == Toggled::True),
                is_disabled: node.is_disabled(),
                place: [bounds.x0, bounds.y0, bounds.x1, bounds.y1]
                    .map(|at| (at * zoom).round() as i32),
            });
        }
        let json = serde_json::to_string(&widgets).unwrap_or_default();
        if json != self.shown {
            page::show_widgets(&json);
            self.shown = json;
        }
    }
}
