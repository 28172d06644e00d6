//! What the name of an entry in a download says about it.

use super::Site;
use crate::Time;

/// The endings of files that are taken for one student's work in a plain folder. The last two cannot
/// be read, and their owners must still get a row.
const ENDINGS: [&str; 7] = [".zip", ".tar.gz", ".tgz", ".tar", ".rs", ".rar", ".7z"];

/// Whose an entry is, and of which attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Claim {
    /// For Blackboard, `TITLE_USERNAME` until the receipts have been read.
    pub(super) id: String,
    pub(super) name: String,
    /// The same for all the files of one attempt.
    pub(super) attempt: String,
    pub(super) time: Option<Time>,
    pub(super) flagged_late: bool,
    /// The name that the student gave it. Empty for a folder that the site made, and for a receipt.
    pub(super) file: String,
}

/// Reads `entry` as `site` would have written it.
pub(super) fn claim(site: Site, entry: &str, is_folder: bool) -> Option<Claim> {
    match site {
        Site::Canvas => canvas(entry),
        Site::Moodle => moodle(entry),
        Site::Blackboard => blackboard(entry),
        Site::Brightspace => brightspace(entry),
        Site::Plain => plain(entry, is_folder),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME[_LATE]_USER_ATTACHMENT_FILE`, or `[LATE_]anon_ID_ATTACHMENT_FILE`. A text entry or a link has
/// no attachment.
fn canvas(entry: &str) -> Option<Claim> {
    let words: Vec<&str> = entry.split('_').collect();
    let file_after = |id: usize| match words.get(id + 1..)? {
        [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => {
            Some(file.join("_"))
        }
        [page @ ("text.html" | "link.html")] => Some((*page).to_owned()),
        _ => None,
    };
    let (id, is_anonymous) = match words[..] {
        ["anon", id, ..] if id != "LATE" => (1, true),
        ["LATE", "anon", ..] => (2, true),
        _ => {
            let is_id = |&index: &usize| is_number(words[index]) && file_after(index).is_some();
            ((1..words.len()).find(is_id)?, false)
        }
    };
    let name = words[..id]
        .iter()
        .filter(|&&word| word != "LATE" && !is_anonymous);
    Some(Claim {
        file: file_after(id)?,
        id: words[id].to_owned(),
        name: name.copied().collect::<Vec<_>>().join("_"),
        flagged_late: words[..id].contains(&"LATE"),
        ..Claim::default()
    })
}

/// `NAME_PARTICIPANT_assignsubmission_PLUGIN[_[FILE]]`.
fn moodle(entry: &str) -> Option<Claim> {
    let (who, what) = entry.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    Some(Claim {
        id: id.to_owned(),
        name: name.to_owned(),
        file: what.split_once('_').map_or("", |(_, file)| file).to_owned(),
        ..Claim::default()
    })
}

/// `TITLE_USERNAME_attempt_TIME_FILE`, and the same with `.txt` in place of `_FILE` for the receipt.
fn blackboard(entry: &str) -> Option<Claim> {
    const MARK: &str = "_attempt_";
    // The first that fits is the site's: a student can write only in what follows it.
    entry.match_indices(MARK).find_map(|(start, _)| {
        let (time, rest) =
            entry[start + MARK.len()..].split_at_checked("2026-10-12-23-41-07".len())?;
        let file = if rest == ".txt" {
            ""
        } else {
            rest.strip_prefix('_')?
        };
        Some(Claim {
            time: Some(Time::in_form("%Y-%m-%d-%H-%M-%S", time)?),
            id: entry[..start].to_owned(),
            attempt: time.to_owned(),
            file: file.to_owned(),
            ..Claim::default()
        })
    })
}

/// `USER-FOLDER - NAME - TIME[ - FILE]`.
fn brightspace(entry: &str) -> Option<Claim> {
    let parts: Vec<&str> = entry.split(" - ").collect();
    let (user, folder) = parts[0].split_once('-')?;
    // A name may hold " - " too, but no digit.
    let when =
        (2..parts.len()).find(|&index| parts[index].contains(|c: char| c.is_ascii_digit()))?;
    (is_number(user) && is_number(folder)).then(|| Claim {
        id: user.to_owned(),
        name: parts[1..when].join(" - "),
        attempt: parts[when].to_owned(),
        time: brightspace_time(parts[when]),
        flagged_late: false,
        file: parts[when + 1..].join(" - "),
    })
}

/// `Oct 13, 2026 112 AM` is 01:12.
fn brightspace_time(text: &str) -> Option<Time> {
    let [month, day, year, clock, half] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let padded = format!("{month} {day} {year} {clock:0>4} {half}");
    Time::in_form("%b %d, %Y %I%M %p", &padded)
}

fn plain(entry: &str, is_folder: bool) -> Option<Claim> {
    let without = |ending: &str| {
        let (stem, end) = entry.split_at_checked(entry.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    };
    let id = if is_folder {
        entry
    } else {
        ENDINGS.into_iter().find_map(without)?
    };
    (!entry.starts_with('.')).then(|| Claim {
        id: id.to_owned(),
        file: if is_folder { "" } else { entry }.to_owned(),
        ..Claim::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(site: Site, entry: &str) -> String {
        let Some(claim) = claim(site, entry, false) else {
            return "nobody's".into();
        };
        let time = claim.time.map(|time| time.to_string()).unwrap_or_default();
        let late = if claim.flagged_late { "late" } else { "" };
        format!("{}|{}|{time}{late}|{}", claim.id, claim.name, claim.file)
    }

    #[test]
    fn reads_the_names_of_each_site() {
        use Site::*;
        #[rustfmt::skip]
        let cases = [
            (Canvas, "sampleada_481_993_submission.zip", "481|sampleada||submission.zip"),
            (Canvas, "sampleåsa_LATE_518_994_lib-1.rs", "518|sampleåsa|late|lib-1.rs"),
            (Canvas, "sample_bo_482_995_x_LATE_7_8_y.zip", "482|sample_bo||x_LATE_7_8_y.zip"),
            (Canvas, "samplecy_499_text.html", "499|samplecy||text.html"),
            (Canvas, "anon_k3Zq9_996_a.zip", "k3Zq9|||a.zip"),
            (Canvas, "LATE_anon_k3Zq9_996_a.zip", "k3Zq9||late|a.zip"),
            (Canvas, "anon_", "nobody's"),
            (Canvas, "ada_2026.zip", "nobody's"),
            (Moodle, "Ada Sample_884_assignsubmission_file", "884|Ada Sample||"),
            (Moodle, "Ada Sample_884_assignsubmission_file_", "884|Ada Sample||"),
            (Moodle, "Åsa S_885_assignsubmission_file_my_lab.zip", "885|Åsa S||my_lab.zip"),
            (Blackboard, "Lab_a_b_attempt_2026-10-12-23-41-07.txt", "Lab_a_b||2026-10-12 23:41|"),
            (Blackboard, "Last_attempt_ada_attempt_2026-10-12-23-41-07_x_attempt_2020-01-01-01-01-01_y.zip",
                "Last_attempt_ada||2026-10-12 23:41|x_attempt_2020-01-01-01-01-01_y.zip"),
            (Brightspace, "118-609 - Ada Sample - Oct 12, 2026 1141 PM", "118|Ada Sample|2026-10-12 23:41|"),
            (Brightspace, "119-609 - Bo O'A - B - Oct 3, 2026 112 AM - a - b.zip", "119|Bo O'A - B|2026-10-03 01:12|a - b.zip"),
            (Brightspace, "118-609 - Ada - Oct 13, 2026 1205 AM", "118|Ada|2026-10-13 00:05|"),
            (Brightspace, "118-609 - Ada - 12 okt 2026 2341", "118|Ada||"),
            (Brightspace, "index.html", "nobody's"),
            (Plain, "ada.v2.TAR.GZ", "ada.v2|||ada.v2.TAR.GZ"),
            (Plain, "scores.csv", "nobody's"),
        ];
        for (site, entry, expected) in cases {
            assert_eq!(read(site, entry), expected, "{entry}");
        }
    }
}
