//! What a word is on one key.

/// The roles of all modes. Their names are frozen, since the check is made from them.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Role {
    Target,
    Neutral,
    Black,
    Red,
    Blue,
    Bystander,
    Assassin,
}

impl Role {
    pub(crate) const ALL: [Self; 7] =
        [Self::Target, Self::Neutral, Self::Black, Self::Red, Self::Blue, Self::Bystander, Self::Assassin];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Neutral => "neutral",
            Self::Black => "black",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Bystander => "bystander",
            Self::Assassin => "assassin",
        }
    }

    /// The name of its symbol in `symbols.html`, given the two that a user may choose.
    pub(crate) fn symbol(self, target: &'static str, black: &'static str) -> &'static str {
        match self {
            Self::Target => target,
            Self::Black | Self::Assassin => black,
            Self::Red => "triangle",
            Self::Blue => "square",
            Self::Neutral | Self::Bystander => "none",
        }
    }
}
