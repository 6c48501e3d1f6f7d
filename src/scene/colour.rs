//! Colours by role, and the two themes that give them values.

use crate::model::Disk;

/// What a colour is for. Each role is also a `--hanoi-*` property of the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Surface,
    Ink,
    Muted,
    Line,
    Accent,
    Danger,
    Success,
    Lane,
    Parking,
    Peg,
}

/// Name, light value and dark value, in the order of [`Role`].
const ROLES: [(&str, u32, u32); 10] = [
    ("surface", 0xffffff, 0x161a22),
    ("ink", 0x1c2230, 0xe9ecf2),
    ("muted", 0x576175, 0xa3adc0),
    ("line", 0xdfdfda, 0x333b4b),
    ("accent", 0x2152d4, 0x86abff),
    ("danger", 0xc22525, 0xff8a80),
    ("success", 0x14733f, 0x66d694),
    ("lane", 0xdde7fb, 0x25355c),
    ("parking", 0xf0efe9, 0x222833),
    ("peg", 0x8b95a8, 0x7c879c),
];

/// Small to large. Lightness falls all the way, so the order survives grey print and colour
/// blindness. The dark theme stops short of the end, which would sink into its background.
const RAMP: [u32; 7] = [0xf9d949, 0xfcab4c, 0xf27d56, 0xd9536f, 0xb03a8e, 0x7f34a6, 0x4d2c9c];
const DARK_RAMP_REACH: f32 = 0.8;

/// A place on the ramp, from 0 (the smallest disk) to [`Tone::LAST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tone(pub u8);

impl Tone {
    pub const LAST: u8 = 127;

    #[inline]
    pub fn of(disk: Disk, disks: Disk) -> Self {
        Self(((disk.min(disks).max(1) - 1) * u32::from(Self::LAST) / (disks.max(2) - 1)) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Role(Role),
    /// A role at this opacity.
    Faint(Role, f32),
    Disk(Tone),
    /// A disk's colour, moved toward white (positive) or black (negative) by this share.
    Shaded(Tone, f32),
    /// Text that can be read on this disk.
    OnDisk(Tone),
    /// Black at this opacity.
    Shadow(f32),
}

impl From<Role> for Colour {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

impl Colour {
    pub fn opacity(self) -> f32 {
        match self {
            Self::Faint(_, opacity) | Self::Shadow(opacity) => opacity,
            _ => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

pub type Rgb = [u8; 3];

fn channels(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|i| (super::mix(from[i].into(), to[i].into(), share) + 0.5) as u8)
}

/// `#rrggbb`.
pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
}

impl Theme {
    pub(crate) fn new(dark: bool) -> Self {
        if dark { Self::Dark } else { Self::Light }
    }

    /// Every role's name and value, in the order of [`Role`].
    pub(crate) fn roles(self) -> [(&'static str, Rgb); ROLES.len()] {
        ROLES.map(|(name, light, dark)| {
            (name, channels(if self == Self::Dark { dark } else { light }))
        })
    }

    /// The colour without its [opacity](Colour::opacity).
    pub(crate) fn rgb(self, colour: Colour) -> Rgb {
        match colour {
            Colour::Role(role) | Colour::Faint(role, _) => self.roles()[role as usize].1,
            Colour::Disk(tone) => self.ramp(tone),
            Colour::Shaded(tone, share) => {
                blend(self.ramp(tone), [if share > 0.0 { 255 } else { 0 }; 3], share.abs())
            }
            Colour::OnDisk(tone) => {
                let [red, green, blue] = self.ramp(tone).map(u32::from);
                let light = 3 * red + 6 * green + blue > 1300;
                channels(if light { 0x1c1420 } else { 0xffffff })
            }
            Colour::Shadow(_) => [0; 3],
        }
    }

    fn ramp(self, Tone(tone): Tone) -> Rgb {
        let reach = if self == Self::Dark { DARK_RAMP_REACH } else { 1.0 };
        let place = f32::from(tone) / f32::from(Tone::LAST) * reach * (RAMP.len() - 1) as f32;
        let stop = (place as usize).min(RAMP.len() - 2);
        blend(channels(RAMP[stop]), channels(RAMP[stop + 1]), place - stop as f32)
    }
}
