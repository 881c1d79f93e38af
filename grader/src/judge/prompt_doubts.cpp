#include "judge/prompt_doubts.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "judge/offers.hpp"
#include "options/game.hpp"

namespace guess::grade {

// A program may state its last number in words that match no prompt:
//     Is it 6? l
//     Then it can only be 7!
// A count or a menu may happen to have one game's secret too, as "I give up after 3 guesses" has.
// So this looks for the words that have the secret in the most games.
std::optional<Doubt> doubtAboutStatement(const Scorecard& scorecard, const Settings& settings) {
  std::map<std::string, std::set<Number>> secretsRead;
  std::set<Number> missed;
  std::optional<Doubt> likeliest;
  std::size_t mostRead = 0;
  for (const Result& game : scorecard.results) {
    // With --typo, a game that is chosen has the typo too.
    const bool isChosenWithTypo =
        game.game.kind == Game::Kind::Typo && !settings.chosenGames.empty();
    if (game.found() || (game.game.kind != Game::Kind::Secret && !isChosenWithTypo)) {
      continue;
    }
    missed.insert(game.secret);
    for (const Offer& offer : offersToRead(game.secret, game, settings.talk)) {
      std::set<Number>& secrets = secretsRead[offer.words];
      secrets.insert(game.secret);
      if (secrets.size() > mostRead) {
        mostRead = secrets.size();
        likeliest = Doubt{Doubt::Reason::UnknownWords, &game, {offer}};
      }
    }
  }
  // One game is enough only if it is the only one that was missed.
  if (mostRead == 1) {
    return missed.size() == 1 ? doubtAboutMissedSecret(*likeliest->game, settings.talk)
                              : std::nullopt;
  }
  return likeliest;
}

// A teacher may have pasted an offer whose words are those of a count or a score.
std::optional<Doubt> doubtAboutOwnPrompts(const Scorecard& scorecard, const Settings& settings) {
  for (const Result& game : scorecard.results) {
    for (const std::string& prompt : settings.own.talk.prompts) {
      if (game.game.isPlain() && game.failed() && game.transcript.readsStrayNumber(prompt)) {
        return Doubt{.reason = Doubt::Reason::StrayPrompt, .game = &game, .prompt = prompt};
      }
    }
  }
  return std::nullopt;
}

std::optional<Doubt> doubtAboutMissedSecret(const Result& game, const Talk& talk) {
  // An error or an accusation may name the secret too, as in "It cannot be 7".
  const bool complains = game.search == Verdict::FalseAccusation || game.stop.endedBadly();
  // One game cannot tell which of these is the statement.
  const std::vector<Offer> offers = offersToRead(game.secret, game, talk);
  if (complains || offers.empty()) {
    return std::nullopt;
  }
  return Doubt{Doubt::Reason::UnknownWords, &game, offers};
}

}  // namespace guess::grade
