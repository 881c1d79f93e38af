// Games with a script of turns in the place of a process.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "options/settings.hpp"
#include "plan/plan.hpp"
#include "play/games.hpp"
#include "play/program.hpp"
#include "play/result.hpp"

namespace guess::testing {

using Script = std::vector<grade::Output>;

inline grade::Output waits(std::string text) { return {std::move(text), {}}; }

inline grade::Output exits(std::string text, int status = 0) {
  return {std::move(text), {grade::Stop::Kind::Exited, status}};
}

// After its script, it exits in silence.
class ScriptedProgram final : public grade::Program {
 public:
  explicit ScriptedProgram(Script script) : script_(std::move(script)) {}

  grade::Output nextTurn(const grade::CueReader& cueIn) override {
    grade::Output turn = next_ < script_.size() ? script_[next_++] : exits("");
    if (cueIn) {
      cues.push_back(cueIn(turn.text));
    }
    return turn;
  }
  void type(std::string_view line) override { typed += std::string(line) + ";"; }
  void endInput() override { typed += "END;"; }

  std::string typed;
  std::vector<grade::Cue> cues;  // one for each turn of a talking program

 private:
  Script script_;
  std::size_t next_ = 0;
};

inline grade::Settings gradeSettings(std::vector<std::string_view> options) {
  options.insert(options.end(), {"--", "program"});
  return grade::parseSettings(options);
}

struct PlayedScript {
  grade::Result result;
  std::string typed;
  std::vector<grade::Cue> cues;
};

// Plays the first game that the settings call for.
inline PlayedScript playScript(const grade::Settings& settings, Script script) {
  const grade::Game game = grade::planGames(settings).games.front();
  ScriptedProgram program(std::move(script));
  grade::Result result = settings.programTalks()
                             ? grade::playTalker(game, settings, program, grade::Until::End)
                             : grade::playBot(game, settings, program, grade::Until::End);
  return {std::move(result), program.typed, program.cues};
}

}  // namespace guess::testing
