//! The interpreter inside every ONNX team, of any game. It is not a team until `touchline build` has attached a
//! policy to it.

use touchline_policy::{Actions, Classic, Duel, Encoding, Football, Gridiron, Policy, observe, strategies};
use touchline_sdk::{classic, duel, football, gridiron};

struct Player {
    policy: Policy,
    action: Vec<f32>,
    /// For how many more ticks the action stands.
    ticks_left: u32,
}

impl Default for Player {
    fn default() -> Player {
        let policy = Policy::attached();
        Player { action: vec![0.0; policy.space.size()], policy, ticks_left: 0 }
    }
}

impl Player {
    fn action<E: Encoding>(&mut self, view: &E::View) -> &[f32] {
        let Policy { network, space, frame_skip, .. } = &mut self.policy;
        if self.ticks_left == 0 {
            observe::<E>(view, network.input());
            space.settle(network.run(), &mut self.action);
            self.ticks_left = *frame_skip;
        }
        self.ticks_left -= 1;
        &self.action
    }

    fn command<E: Encoding>(&mut self, view: &E::View) -> E::Command {
        E::command(view, self.action::<E>(view))
    }
}

impl football::Team for Player {
    fn describe() -> football::Description {
        let Policy { name, author, .. } = Policy::attached();
        football::Description { name, author, wants_advice: false }
    }

    fn play(&mut self, view: &football::View) -> [football::Command; 4] {
        if self.policy.actions == Actions::Direct {
            return self.command::<Football>(view);
        }
        let chosen = strategies(self.action::<Football>(view));
        view.us.each_ref().map(|me| me.follow(football::Strategy::ALL[chosen[me.number]]))
    }

    fn point_start(&mut self) {
        self.ticks_left = 0;
    }
}

impl classic::Team for Player {
    fn describe() -> classic::Description {
        let Policy { name, author, .. } = Policy::attached();
        classic::Description { name, author }
    }

    fn play(&mut self, sight: &classic::Sight) -> classic::Action {
        self.command::<Classic>(sight)
    }
}

impl duel::Team for Player {
    fn describe() -> duel::Description {
        let Policy { name, author, modes, .. } = Policy::attached();
        duel::Description { name, author, modes: modes.iter().filter_map(|mode| duel::Mode::named(mode)).collect() }
    }

    fn play(&mut self, view: &duel::View) -> duel::Command {
        self.command::<Duel>(view)
    }

    fn point_start(&mut self) {
        self.ticks_left = 0;
    }
}

impl gridiron::Team for Player {
    fn describe() -> gridiron::Description {
        let Policy { name, author, .. } = Policy::attached();
        gridiron::Description { name, author }
    }

    fn attack(&mut self, view: &gridiron::View) -> [gridiron::Vec2; gridiron::ATTACKERS] {
        self.command::<Gridiron>(view).0
    }

    fn defend(&mut self, view: &gridiron::View) -> [gridiron::Vec2; gridiron::DEFENDERS] {
        self.command::<Gridiron>(view).1
    }

    fn point_start(&mut self) {
        self.ticks_left = 0;
    }
}

touchline_sdk::export_team!(Player);
touchline_sdk::export_classic_team!(Player);
touchline_sdk::export_duel_team!(Player);
touchline_sdk::export_gridiron_team!(Player);
