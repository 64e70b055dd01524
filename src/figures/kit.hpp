// What every figure is drawn with.
#pragma once

#include "catalog/template.hpp"
#include "text/typesetter.hpp"

namespace boardprint {

struct Kit {
  const Template& design;
  Typesetter& setter;

  const Inks& inks() const { return design.inks; }
  const TypeScale& type() const { return design.type; }
  Stroke pen(Length width = fine_line) const { return {width, inks().line}; }
};

}  // namespace boardprint
