// A template's fixed words and sentences.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "catalog/value.hpp"

namespace boardprint {

using Fillings = std::map<std::string, std::string>;

class Phrasebook {
 public:
  /// In place of any earlier words of the same key.
  void add(const Value& words);
  /// {count} is replaced by that filling, and {count|line|lines} by the word that suits it.
  std::string say(std::string_view key, const Fillings& fillings) const;
  /// The placeholders that have been said so far with nothing to fill them.
  Problems unfilled() const;

 private:
  struct Phrase {
    std::string text;
    Location where;
  };
  struct Unfilled {
    std::mutex lock;  // a book is set by two threads
    Problems problems;
  };

  void note_unfilled(const Phrase& phrase, const std::string& name, const Fillings& fillings) const;

  std::map<std::string, Phrase, std::less<>> phrases_;
  std::shared_ptr<Unfilled> unfilled_ = std::make_shared<Unfilled>();
};

}  // namespace boardprint
