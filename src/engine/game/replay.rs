use super::{Battle, BySide, OceanGrid, Side};

/// A battle that is over, so that both fleets may be shown as they stood after any turn.
#[derive(Clone)]
pub struct Replay(Battle);

impl Replay {
    /// Reveals a battle. Only whoever knows that it is over may call this.
    pub fn of(battle: Battle) -> Self {
        Self(battle)
    }

    pub fn first(&self) -> Side {
        self.0.first()
    }

    pub fn turns(&self) -> usize {
        self.0.turns()
    }

    pub fn oceans_after(&self, turns: usize) -> BySide<OceanGrid> {
        let battle = self.0.after(turns);
        BySide::from_fn(|side| battle.ocean(side))
    }

    pub fn oceans(&self) -> BySide<OceanGrid> {
        self.oceans_after(self.turns())
    }
}
