// How guess-grade exits.
#pragma once

namespace guess::grade {

enum class Status { Passed = 0, Failed = 1, NotGraded = 2 };

}  // namespace guess::grade
