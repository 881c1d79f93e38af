#include "grade/report/remarks.hpp"

#include <string>
#include "console/strings.hpp"

namespace guess::grade {

std::string remarks(const Grade& grade, const Settings& /*settings*/) {
  std::string text;
  if (!grade.scriptFault.empty()) {
    text += concat("The script cannot run: ", grade.scriptFault, ".\n");
  }
  return text;
}

}  // namespace guess::grade
