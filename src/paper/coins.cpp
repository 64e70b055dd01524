#include "paper/coins.hpp"

#include <array>

#include "base/words.hpp"

namespace boardprint {
namespace {

enum class Purse { us, euro, uk, household };

struct Thing {
  std::string_view id;
  std::string_view words;
  Purse purse;
  Length width;
};

// Within a purse, from the smallest to the largest.
constexpr auto things = std::to_array<Thing>({
    {"dime", "a US dime", Purse::us, 17.91_mm},
    {"penny", "a US penny", Purse::us, 19.05_mm},
    {"nickel", "a US nickel", Purse::us, 21.21_mm},
    {"quarter", "a US quarter", Purse::us, 24.26_mm},
    {"euro-10-cent", "a 10 euro cent coin", Purse::euro, 19.75_mm},
    {"euro-20-cent", "a 20 euro cent coin", Purse::euro, 22.25_mm},
    {"euro", "a 1 euro coin", Purse::euro, 23.25_mm},
    {"2-euro", "a 2 euro coin", Purse::euro, 25.75_mm},
    {"1p", "a UK 1p", Purse::uk, 20.3_mm},
    {"pound", "a UK pound coin", Purse::uk, 23.43_mm},
    {"2p", "a UK 2p", Purse::uk, 25.9_mm},
    {"button", "a shirt button", Purse::household, 11.4_mm},
    {"marble", "a marble", Purse::household, 15.9_mm},
    {"glass-gem", "a glass gem", Purse::household, 19_mm},
    {"go-stone", "a Go stone", Purse::household, 22.2_mm},
    {"bottle-cap", "a bottle cap", Purse::household, 32_mm},
});

}  // namespace

std::string things_that_fit(Length widest) {
  std::array<std::string_view, 4> largest;
  for (const Thing& thing : things) {
    if (thing.width <= widest + hair) largest[static_cast<int>(thing.purse)] = thing.words;
  }
  Strings names(largest.begin(), largest.end());
  std::erase(names, "");
  return listed(names, "or");
}

}  // namespace boardprint
