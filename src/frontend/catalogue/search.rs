//! Searches a catalogue. Case and punctuation are ignored, and if nothing matches, a near spelling will do.

use super::item::Item;

/// How alike, from 0 to 1, a title must be to a search that found nothing.
const NEAR_ENOUGH: f64 = 0.6;

/// The indices of the items that match, the best first, and a heading for them.
pub fn find(items: &[Item], search: &str) -> (Vec<usize>, String) {
    let (whole, words) = (normalise(search), search.split_whitespace().map(normalise).collect::<Vec<_>>());
    let rank = |item: &Item| {
        let (title, name) = (normalise(&item.title), normalise(&item.name));
        let others = [&item.about, &item.credit, &item.section].map(|text| text.split_whitespace().map(normalise));
        let others: Vec<_> = others.into_iter().flatten().collect();
        let has = |word: &String| title.contains(word) || others.iter().any(|other| other.starts_with(word));
        // From the best kind of match to the weakest.
        let tests = [
            name == whole || title == whole,
            title.starts_with(&whole),
            name.starts_with(&whole) || item.title.split_whitespace().any(|word| normalise(word).starts_with(&whole)),
            words.iter().all(|word| title.contains(word)),
            words.iter().all(has),
        ];
        tests.iter().position(|&passes| passes)
    };
    let found = ranked(items, rank);
    if !found.is_empty() {
        return (found, "Found".into());
    }
    let distance = |item: &Item| {
        let start: String = normalise(&item.title).chars().take(whole.chars().count()).collect();
        let similarity = strsim::normalized_damerau_levenshtein(&start, &whole);
        (similarity >= NEAR_ENOUGH).then_some(((1.0 - similarity) * 100.0) as usize)
    };
    (ranked(items, distance), "Nearly that".into())
}

fn ranked(items: &[Item], rank: impl Fn(&Item) -> Option<usize>) -> Vec<usize> {
    let programs = items.iter().enumerate().filter(|(_, item)| !item.is_offer());
    let mut found: Vec<_> = programs.filter_map(|(index, item)| Some((rank(item)?, index))).collect();
    found.sort_unstable();
    found.into_iter().map(|(_, index)| index).collect()
}

fn normalise(text: &str) -> String {
    text.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::built_in;

    thread_local!(static ITEMS: Vec<Item> = built_in::ALL.iter().map(Item::built_in).collect());

    fn best(search: &str) -> Option<&'static str> {
        ITEMS.with(|items| find(items, search)).0.first().map(|&index| built_in::ALL[index].name)
    }

    #[test]
    fn every_tape_is_the_best_fit_for_its_own_name_and_title() {
        for tape in built_in::ALL.iter() {
            assert_eq!([best(tape.name), best(&tape.title)], [Some(tape.name); 2]);
        }
    }

    #[test]
    fn part_of_a_title_a_word_about_it_or_a_misspelling_will_do() {
        assert_eq!(best("MOON"), Some("moonlander"));
        assert_eq!(best("wamp"), Some("wampus"));
        assert_eq!(best("lander moon"), Some("moonlander"));
        assert_eq!(best("kaleido"), Some("patchwork"));
        assert_eq!(best("brekout"), Some("breakout"));
        assert_eq!(best("learn"), Some("lesson1"));
        assert_eq!(best("zzzzqq"), None);
        let games = ["wampus", "othello", "moonlander", "matches", "formation"];
        assert_eq!(["wumpus", "reversi", "lunar", "nim", "invaders"].map(best), games.map(Some));
    }
}
