// The usual loop plays a second round, once the questions that lead to it have had their reply.
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "options/game.hpp"
#include "play/games.hpp"
#include "play/reading.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// For "Play again?", and for three more waits such as "Press Enter".
constexpr int mostRepliesToOffer = 4;

// What a program has shown of itself in its first round.
struct FirstRound {
  std::set<std::string> openingQuestions;  // those that were answered before the first guess
  std::string words;                       // all that it printed in that round
  std::string rightGuess;                  // its last turn
  Manner manner;                           // of that guess
};

// The same program, as if it had just been started: this answers those questions itself.
class Restarted final : public Program {
 public:
  Restarted(Program& talker, const Talk& talk, const FirstRound& first)
      : talker_(talker), talk_(talk), first_(first), awaitsOffer_(first.manner == Manner::Asked) {}

  Output nextTurn(const CueReader& cueIn) override {
    while (repliesLeft_ > 0) {
      Output turn = talker_.nextTurn([&cueIn](std::string_view text) {
        const Cue cue = cueIn(text);
        return cue == Cue::Unknown ? Cue::Farewell : cue;  // there is a reply to anything
      });
      // A new round may open with that number by chance, but not in the words of a statement.
      const bool mayBeSameRound =
          std::exchange(isFirstTurn_, false) || first_.manner != Manner::Asked;
      const bool neverEnded = mayBeSameRound && repeatsRightGuess(turn.text);
      if (!neverEnded && belongsToRound(turn.text)) {
        return turn;
      }
      wordsBetween = withoutMiddle(wordsBetween + turn.text + "\n");
      if (!turn.stop.waits() || neverEnded) {
        return {"", turn.stop};
      }
      if (!offer && !lastLine(turn.text).empty()) {
        offer = {lastQuestionIn(turn.text), talk_.again.value()};
      }
      --repliesLeft_;
      talker_.type(talk_.again.value());
    }
    return talker_.nextTurn(cueIn);
  }
  void type(std::string_view line) override { talker_.type(line); }
  void endInput() override { talker_.endInput(); }

  std::string wordsBetween;
  std::optional<LastQuestion> offer;  // the first question that got the reply for another round

 private:
  // A loop with no break asks its right guess again, and has not begun a new round.
  [[nodiscard]] bool repeatsRightGuess(std::string_view text) const {
    const std::optional<Mention> guess = readTurn(text, talk_).guess;
    const std::optional<Mention> right = readTurn(first_.rightGuess, talk_).guess;
    return guess && right && guess->numeral == right->numeral && guess->closing == right->closing;
  }

  // The offer may recall the last guess, or have some words of an opening question:
  //     Is it 7? Yes! Type y and press Enter to play again.
  // So in the place of the offer, only a whole line of the opening counts, such as a menu's.
  bool belongsToRound(std::string_view text) {
    const Said said = readTurn(text, talk_);
    if (said.guess && !awaitsOffer_) {
      repliesLeft_ = 0;
      return true;
    }
    const std::string line = lastLine(text);
    if (!line.empty()) {  // a silent wait belongs to the question before it
      isInOpening_ = !said.questions.empty() &&
                     first_.openingQuestions.contains(said.questions.front().question) &&
                     (!awaitsOffer_ || first_.words.find(line) != std::string::npos);
    }
    awaitsOffer_ = false;
    return isInOpening_;
  }

  Program& talker_;
  const Talk& talk_;
  const FirstRound& first_;
  bool awaitsOffer_;
  bool isFirstTurn_ = true;
  bool isInOpening_ = false;
  int repliesLeft_ = mostRepliesToOffer;
};

}  // namespace

Result playSecondRound(Result first, const std::set<std::string>& openingQuestions,
                       const Settings& settings, Program& talker) {
  if (first.stop.waits()) {
    const FirstRound shown{openingQuestions, first.transcript.upToGuess(first.guesses()),
                           first.transcript.turns().back().text, first.manner};
    Restarted restarted(talker, settings.talk, shown);
    const Game game{Game::Kind::Secret, first.game.secondSecret(settings.range)};
    Result second = playTalker(game, settings, restarted, Until::End);
    first.questionsMet.merge(second.questionsMet);
    if (second.guesses() > 0) {
      second.game = first.game;
      second.isSecondRound = true;
      second.questionsMet = first.questionsMet;
      return second;
    }
    if (restarted.offer &&
        (!first.lastQuestion || first.lastQuestion->reply == settings.talk.again)) {
      first.lastQuestion = restarted.offer;
    }
    first.stop = second.stop;
    first.lastWords = restarted.wordsBetween + second.lastWords;
  }
  first.search = Verdict::NoSecondRound;
  return first;
}

}  // namespace guess::grade
