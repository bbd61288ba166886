//! What keeps a solution from touching the rest of this machine.

/// Each field says whether solutions are kept from that thing.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, schemars::JsonSchema)]
pub struct Confinement {
    /// Outside their scratch folder.
    pub writes: bool,
    /// Plain TCP, at least.
    pub tcp: bool,
    pub udp: bool,
    /// Network sockets of every protocol, Multipath TCP too.
    pub network: bool,
    /// Those of other programs, by path or abstract.
    pub unix_sockets: bool,
    /// To other programs.
    pub signals: bool,
}

impl Confinement {
    /// For `kata doctor`.
    pub fn sentence(self) -> String {
        let mut acts = vec![(self.writes, "write outside their scratch folder")];
        if self.network || !self.tcp {
            acts.push((self.network, "use the network"));
        } else {
            acts.push((true, "connect by plain TCP"));
            acts.extend([(self.udp, "use UDP"), (false, "use Multipath TCP")]);
        }
        acts.push((self.unix_sockets, "reach other programs' Unix sockets"));
        acts.push((self.signals, "signal other programs"));
        let listed = |is_barred: bool, conjunction: &str| {
            let acts: Vec<&str> =
                acts.iter().filter(|act| act.0 == is_barred).map(|act| act.1).collect();
            acts.split_last().map(|(last, rest)| match rest {
                [] => (*last).to_owned(),
                _ => format!("{} {conjunction} {last}", rest.join(", ")),
            })
        };
        match (listed(true, "or"), listed(false, "and")) {
            (None, _) => "off: solutions run with all of your rights".into(),
            (Some(barred), None) => format!("on: solutions cannot {barred}"),
            (Some(barred), Some(open)) => {
                format!("partly on: solutions cannot {barred}; they can still {open}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentence_claims_only_what_is_barred() {
        let none = Confinement::default();
        assert!(none.sentence().starts_with("off"));
        let ports = Confinement { writes: true, tcp: true, signals: true, ..none };
        assert_eq!(
            ports.sentence(),
            "partly on: solutions cannot write outside their scratch folder, connect by plain TCP \
             or signal other programs; they can still use UDP, use Multipath TCP and reach other \
             programs' Unix sockets"
        );
        assert_eq!(
            Confinement { udp: true, network: true, unix_sockets: true, ..ports }.sentence(),
            "on: solutions cannot write outside their scratch folder, use the network, reach other \
             programs' Unix sockets or signal other programs"
        );
    }
}
