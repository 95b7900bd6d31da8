//! A system's findings in plain words.

use parlor_engine::Texts;
use parlor_engine::figures::grouped;

use crate::lab::trial::Findings;
use crate::text::signed;

/// The risk of ruin.
pub(super) fn ruin(findings: &Findings, texts: &Texts) -> String {
    let share = findings.ruin;
    let (key, count) = match share {
        0.0 => ("lab-ruin-never", findings.finals.len() as f64),
        1.0 => ("lab-ruin-always", 0.0),
        0.95.. => ("lab-ruin-nearly-always", 0.0),
        0.28.. => ("lab-ruin-in-ten", share * 10.0),
        // Rare ruin was seen too few times for more than two figures.
        ..0.01 => ("lab-ruin-one-in", round_to_two_figures(1.0 / share)),
        _ => ("lab-ruin-one-in", 1.0 / share),
    };
    let percent = format!("{:.*}%", if share < 0.001 { 2 } else { 1 }, share * 100.0);
    texts.with(key, &[("count", grouped(count.round() as u64).into()), ("percent", percent.into())])
}

fn round_to_two_figures(number: f64) -> f64 {
    let unit = 10_f64.powf(number.log10().floor() - 1.0);
    (number / unit).round() * unit
}

/// How the visits went otherwise.
pub(super) fn results(findings: &Findings, texts: &Texts) -> String {
    let values = [
        ("ahead", format!("{:.0}%", findings.ahead * 100.0).into()),
        ("low", grouped(findings.quantile(0.25)).into()),
        ("high", grouped(findings.quantile(0.75)).into()),
        ("net", signed(findings.net.round() as i64).into()),
        ("wagered", grouped(findings.wagered.round() as u64).into()),
    ];
    texts.with("lab-results", &values)
}

#[cfg(test)]
mod tests {
    use parlor_engine::{Language, View};

    use super::*;

    #[test]
    fn ruin_is_told_as_people_count() {
        let texts = Texts::new(crate::view::Craps::MESSAGES, Language::ENGLISH);
        let told = |share| {
            ruin(
                &Findings { finals: vec![0; 10_000], ruin: share, ahead: 0.0, net: 0.0, wagered: 0.0 },
                &texts,
            )
        };
        assert_eq!(told(0.0), "Never went broke in 10,000 visits.");
        assert_eq!(told(0.0003), "Goes broke about 1 visit in 3,300 (0.03%).");
        assert_eq!(told(0.124), "Goes broke about 1 visit in 8 (12.4%).");
        assert_eq!(told(0.43), "Goes broke about 4 visits in 10 (43.0%).");
        assert_eq!(told(0.97), "Goes broke nearly every visit (97.0%).");
    }
}
