//! The still that a `<hanoi-player>` tag holds, which shows until the player does.
//!
//! It has no script, style sheet or id, so that it can be pasted anywhere and any number of times.
//! It is made of spans, which a paragraph around the tag does not cut off.

use super::{
    Still,
    svg::{Target, drawing, escaped},
};
use crate::{
    messages::say,
    options::{OptionError, Options},
    player::{
        Player,
        settings::{ANSWERS, Controls, ModeName, PLAYER_OPTIONS, THEME, ThemeChoice, seeded},
    },
    puzzles::{self, VIEW},
    scene::{Colour, Role, Size, Theme},
};

/// About the canvas of a player 520 px high, with a view beside the board and without.
const WIDE: Size = Size { width: 860.0, height: 380.0 };
const NARROW: Size = Size { width: 640.0, height: 380.0 };
/// A crowded board is drawn smaller, and so with less detail, until its markup fits.
const SCALES: [f32; 5] = [1.0, 0.7, 0.5, 0.35, 0.25];
const MOST_BYTES: usize = 40_000;

/// Sets the colour's channels to 1 where the page's text is light and to 0 elsewhere, by the rule
/// that the player has for `theme=auto`. Every other colour is computed from that.
const DARKNESS: &str = "color:rgb(from currentColor clamp(0,(.3*r + .6*g + .1*b - 140)*99,1) 0 0)";

/// The markup that goes inside a tag with these options.
pub fn stand_in(options: &Options) -> Result<String, OptionError> {
    // Each student draws other questions, unless the options have a seed.
    let is_undrawn_quiz = seeded(options.clone(), 0) != *options;
    let shown = if is_undrawn_quiz { bare_puzzle(options)? } else { options.clone() };
    let still = Still::new(shown.clone(), Theme::Light)?;
    let caption = if is_undrawn_quiz {
        say!("The questions appear when the player has started.")
    } else {
        still.description()
    };
    let settings = &still.player.settings;
    let target = Target::Page(match settings.theme {
        ThemeChoice::Auto => None,
        ThemeChoice::Light => Some(Theme::Light),
        ThemeChoice::Dark => Some(Theme::Dark),
    });
    let colour = |property, role: Role| target.declarations(property, Colour::Role(role));
    let (ground, ink) = (colour("background", Role::Surface), colour("color", Role::Ink));
    let edge = colour("border-color", Role::Line);

    // The heights are those of player.css, so that nothing moves when the player takes over.
    let phone_height = if options.get(VIEW.name).is_some() { 740 } else { 520 };
    let controls_height = match settings.controls {
        _ if is_undrawn_quiz || settings.mode == ModeName::Quiz => 6.4,
        Controls::Full => 5.7,
        Controls::Minimal => 3.0,
        Controls::None => 0.8,
    };
    Ok(format!(
        "<span slot=\"still\" style=\"display:block;position:relative;height:inherit;\
         overflow:clip;container-type:inline-size;{DARKNESS}\">\
         <span style=\"display:block;height:clamp(clamp(460px,66cqw,640px),\
         (560px - 100cqw)*999,{phone_height}px)\"></span>\
         <span style=\"position:absolute;inset:0;display:flex;flex-direction:column;\
         padding:.6em 1em {controls_height}em;border:1px solid;border-radius:14px;\
         font:clamp(14px,1.9cqw,17px)/1.35 system-ui,sans-serif;text-align:left;{ground};{edge}\">\
         {}<span style=\"min-height:2.7em;margin-top:auto;align-content:center;{ink}\">{}</span>\
         </span></span>",
        picture(&still, target).or_else(|| board_alone(shown, target)).unwrap_or_default(),
        escaped(&caption),
    ))
}

/// The quiz's puzzle at its start, with the answers hidden.
fn bare_puzzle(quiz: &Options) -> Result<Options, OptionError> {
    Player::new(&seeded(quiz.clone(), 0))?;
    let mut bare = puzzles::own_options(quiz, PLAYER_OPTIONS)?;
    bare.copy_from(quiz, &[THEME]);
    Ok(bare.with(ANSWERS.name, "hidden"))
}

fn board_alone(mut options: Options, target: Target) -> Option<String> {
    options.get(VIEW.name)?;
    options.remove(VIEW.name);
    picture(&Still::new(options, Theme::Light).ok()?, target)
}

/// None if it is too long at every scale.
fn picture(still: &Still, target: Target) -> Option<String> {
    let whole = if still.player.drawn_view().is_some() { WIDE } else { NARROW };
    let at_scale = |scale: f32| {
        let [width, height] = [whole.width, whole.height].map(|side| (side * scale).round());
        let scene = still.player.scene_at(still.playback(), Size { width, height });
        format!(
            "<svg viewBox=\"0 0 {width} {height}\" aria-hidden=\"true\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" style=\"flex:1;width:100%;height:0\">{}</svg>",
            drawing(&scene, target).replace('\n', ""),
        )
    };
    SCALES.into_iter().map(at_scale).find(|markup| markup.len() <= MOST_BYTES)
}

/// A whole tag, with its still inside. It opens on a line of its own, as Markdown needs.
#[cfg(feature = "cli")]
pub fn tag(options: &Options) -> Result<String, OptionError> {
    let attribute =
        |(name, value)| format!(" {name}=\"{}\"", escaped(value).replace('"', "&quot;"));
    let attributes: String = options.pairs().map(attribute).collect();
    Ok(format!("<hanoi-player{attributes}>\n{}\n</hanoi-player>\n", stand_in(options)?))
}
