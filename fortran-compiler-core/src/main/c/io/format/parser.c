/* Parses a format specification (F2018 13.3). Like gfortran, it takes any comma as optional. */
#include "character/text.h"
#include "io/statement.h"

enum { END_OF_TEXT = -1, LARGEST_NUMBER = 999999999, QUOTED_LENGTH = 200 };

typedef struct {
  const char *next;
  const char *end;
  const char *problem;
  const char *problem_place;
  char *strings;
  jf_buffer edits;
  int32_t count;
  int32_t last_data_edit;
  jf_format *format;
} parser;

static bool fail(parser *p, const char *problem) {
  if (!p->problem) {
    p->problem = problem;
    p->problem_place = p->next;
  }
  return false;
}

/* Blanks mean nothing outside strings. */
static int peek(parser *p) {
  while (p->next < p->end && (*p->next == ' ' || *p->next == '\t' || *p->next == '\r' || *p->next == '\n')) {
    p->next++;
  }
  return p->next < p->end ? jf_upper_case((uint8_t)*p->next) : END_OF_TEXT;
}

static bool accept(parser *p, int expected) {
  bool is_there = peek(p) == expected;
  p->next += is_there;
  return is_there;
}

static bool accept_word(parser *p, const char *word) {
  const char *start = p->next;
  for (; *word; word++) {
    if (!accept(p, *word)) {
      p->next = start;
      return false;
    }
  }
  return true;
}

static int32_t optional_number(parser *p) {
  int64_t value = JF_ABSENT;
  while (jf_is_digit(peek(p))) {
    value = (value == JF_ABSENT ? 0 : value * 10) + (*p->next++ - '0');
    if (value > LARGEST_NUMBER) {
      return fail(p, "Value too large");
    }
  }
  return (int32_t)value;
}

static int32_t number_from(parser *p, int32_t least) {
  int32_t value = optional_number(p);
  if (value < least) {
    fail(p, least > 0 ? "Positive width required" : "Nonnegative width required");
  }
  return value;
}

static int32_t signed_number(parser *p) {
  bool is_negative = accept(p, '-');
  if (!is_negative) {
    accept(p, '+');
  }
  int32_t magnitude = number_from(p, 0);
  return is_negative ? -magnitude : magnitude;
}

static jf_edit *edit_at(const parser *p, int32_t index) {
  return (jf_edit *)p->edits.bytes + index;
}

/* The result is valid until the next item is added. */
static jf_edit *add(parser *p, jf_edit_kind kind, int32_t repeat, int32_t width) {
  jf_buffer_reserve(&p->edits, (p->count + 1) * (int64_t)sizeof(jf_edit));
  if (kind <= JF_LAST_DATA_EDIT) {
    p->last_data_edit = p->count;
  }
  p->format->tabs_left |= kind == JF_EDIT_T || kind == JF_EDIT_TL || kind == JF_EDIT_DT;
  jf_edit *edit = edit_at(p, p->count++);
  *edit = (jf_edit){kind, repeat, width, JF_ABSENT, JF_ABSENT, p->strings};
  return edit;
}

static bool is_quote(int c) {
  return c == '\'' || c == '"';
}

/* Appends a character constant to the text of an item. */
static void take_string(parser *p, jf_edit *edit) {
  char quote = *p->next++;
  for (;; edit->width++) {
    if (p->next == p->end) {
      fail(p, "Unterminated character constant");
      return;
    }
    if (*p->next == quote && (++p->next == p->end || *p->next != quote)) {
      return;
    }
    *p->strings++ = *p->next++;
  }
}

static void parse_hollerith(parser *p, int32_t length) {
  if (length > p->end - p->next) {
    fail(p, "Hollerith constant extends past the end");
    return;
  }
  add(p, JF_EDIT_STRING, 1, length)->text = p->next;
  p->next += length;
}

static void parse_defined(parser *p, int32_t repeat) {
  int32_t index = p->count;
  jf_edit *edit = add(p, JF_EDIT_DT, repeat, 2);
  *p->strings++ = 'D';
  *p->strings++ = 'T';
  if (is_quote(peek(p))) {
    take_string(p, edit);
  }
  if (accept(p, '(')) {
    do {
      add(p, JF_EDIT_DT_VALUE, 1, signed_number(p));
    } while (accept(p, ','));
    if (!accept(p, ')')) {
      fail(p, "Right parenthesis expected");
    }
  }
  edit_at(p, index)->digits = p->count - index - 1;
}

static void parse_numeric(parser *p, jf_edit_kind kind, int32_t repeat) {
  jf_edit *edit = add(p, kind, repeat, number_from(p, 0));
  bool is_real = kind >= JF_EDIT_F;
  if (accept(p, '.')) {
    edit->digits = number_from(p, 0);
  } else if (is_real && !(kind == JF_EDIT_G && edit->width == 0)) {
    fail(p, "Period required");
  }
  /* Without digits after it, an E starts the next item. */
  const char *before_exponent = p->next;
  if (is_real && kind != JF_EDIT_F && edit->digits != JF_ABSENT && accept(p, 'E') &&
      (edit->exponent_digits = optional_number(p)) == JF_ABSENT) {
    p->next = before_exponent;
  }
}

static bool parse_mode(parser *p) {
  static const struct {
    char word[3];
    uint8_t specifier;
    uint8_t choice;
  } modes[] = {
      {"BN", JF_SPECIFIER_BLANK, JF_BLANK_NULL},
      {"BZ", JF_SPECIFIER_BLANK, JF_BLANK_ZERO},
      {"DC", JF_SPECIFIER_DECIMAL, JF_DECIMAL_COMMA},
      {"DP", JF_SPECIFIER_DECIMAL, JF_DECIMAL_POINT},
      {"RU", JF_SPECIFIER_ROUND, JF_ROUND_UP},
      {"RD", JF_SPECIFIER_ROUND, JF_ROUND_DOWN},
      {"RZ", JF_SPECIFIER_ROUND, JF_ROUND_ZERO},
      {"RN", JF_SPECIFIER_ROUND, JF_ROUND_NEAREST},
      {"RC", JF_SPECIFIER_ROUND, JF_ROUND_COMPATIBLE},
      {"RP", JF_SPECIFIER_ROUND, JF_ROUND_PROCESSOR_DEFINED},
      {"SP", JF_SPECIFIER_SIGN, JF_SIGN_PLUS},
      {"SS", JF_SPECIFIER_SIGN, JF_SIGN_SUPPRESS},
      {"S", JF_SPECIFIER_SIGN, JF_SIGN_PROCESSOR_DEFINED},
  };
  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
    if (accept_word(p, modes[i].word)) {
      add(p, JF_EDIT_MODE, 1, modes[i].choice)->digits = modes[i].specifier;
      return true;
    }
  }
  return false;
}

/* The items that take no number before them. */
static bool parse_unrepeatable(parser *p) {
  if (is_quote(peek(p))) {
    take_string(p, add(p, JF_EDIT_STRING, 1, 0));
  } else if (accept(p, 'T')) {
    jf_edit_kind kind = accept(p, 'L') ? JF_EDIT_TL : accept(p, 'R') ? JF_EDIT_TR : JF_EDIT_T;
    add(p, kind, 1, number_from(p, 1));
  } else if (accept(p, ':')) {
    add(p, JF_EDIT_COLON, 1, 0);
  } else if (accept(p, '$') || accept(p, '\\')) {
    add(p, JF_EDIT_DOLLAR, 1, 0);
  } else {
    return parse_mode(p);
  }
  return true;
}

static void parse_data_edit(parser *p, int32_t repeat) {
  static const struct {
    char word[3];
    jf_edit_kind kind;
  } numeric[] = {
      {"I", JF_EDIT_I}, {"F", JF_EDIT_F}, {"ES", JF_EDIT_ES}, {"EN", JF_EDIT_EN}, {"EX", JF_EDIT_EX}, {"E", JF_EDIT_E},
      {"G", JF_EDIT_G}, {"D", JF_EDIT_D}, {"B", JF_EDIT_B},   {"O", JF_EDIT_O},   {"Z", JF_EDIT_Z},
  };
  if (accept(p, 'A')) {
    add(p, JF_EDIT_A, repeat, jf_is_digit(peek(p)) ? number_from(p, 1) : JF_ABSENT);
  } else if (accept(p, 'L')) {
    add(p, JF_EDIT_L, repeat, jf_is_digit(peek(p)) ? number_from(p, 0) : 1);
  } else if (accept_word(p, "DT")) {
    parse_defined(p, repeat);
  } else {
    for (size_t i = 0; i < sizeof numeric / sizeof *numeric; i++) {
      if (accept_word(p, numeric[i].word)) {
        parse_numeric(p, numeric[i].kind, repeat);
        return;
      }
    }
    fail(p, peek(p) == END_OF_TEXT ? "Unexpected end" : "Unexpected element");
  }
}

static void parse_items(parser *p, int depth);

static void parse_group(parser *p, int32_t repeat, int depth) {
  int32_t start = p->count;
  if (depth == JF_FORMAT_DEPTH) {
    fail(p, "Groups nested more than 32 deep");
    return;
  }
  if (depth == 0) {
    p->format->reversion = start;
  }
  add(p, JF_EDIT_GROUP, repeat, 0);
  parse_items(p, depth + 1);
  add(p, JF_EDIT_GROUP_END, repeat, start);
  if (repeat == JF_UNLIMITED && p->last_data_edit < start) {
    fail(p, "'*' requires at least one associated data descriptor");
  }
}

static void parse_item(parser *p, int depth) {
  if (peek(p) == '-' || peek(p) == '+') {
    add(p, JF_EDIT_P, 1, signed_number(p));
    if (!accept(p, 'P')) {
      fail(p, "Expected P edit descriptor");
    }
    return;
  }
  if (accept_word(p, "*(")) {
    parse_group(p, JF_UNLIMITED, depth);
    return;
  }
  int32_t number = optional_number(p);
  int32_t repeat = number == JF_ABSENT ? 1 : number;
  if (number != JF_ABSENT && accept(p, 'P')) {
    add(p, JF_EDIT_P, 1, number);
  } else if (accept(p, 'X')) {
    add(p, JF_EDIT_TR, 1, repeat);
  } else if (number == 0) {
    fail(p, "Zero is not permitted as a repeat count");
  } else if (number != JF_ABSENT && accept(p, 'H')) {
    parse_hollerith(p, number);
  } else if (accept(p, '(')) {
    parse_group(p, repeat, depth);
  } else if (accept(p, '/')) {
    add(p, JF_EDIT_SLASH, repeat, 0);
  } else if (number != JF_ABSENT || !parse_unrepeatable(p)) {
    parse_data_edit(p, repeat);
  }
}

/* Parses up to and including a right parenthesis. */
static void parse_items(parser *p, int depth) {
  while (!p->problem && !accept(p, ')')) {
    if (!accept(p, ',')) {
      parse_item(p, depth);
    }
  }
}

jf_format *jf_format_parse(jf_io *io, const char *text, int64_t length) {
  jf_format *format = jf_allocate(sizeof *format, io->where);
  *format = (jf_format){.users = 1, .text = jf_allocate(2 * length, io->where), .length = length};
  memcpy(format->text, text, (size_t)length);
  parser p = {.next = format->text,
              .end = format->text + length,
              .strings = format->text + length,
              .last_data_edit = -1,
              .format = format};
  if (!accept(&p, '(')) {
    fail(&p, "Missing initial left parenthesis");
  }
  parse_items(&p, 0);
  add(&p, JF_EDIT_END, 1, 0);
  format->edits = edit_at(&p, 0);
  format->can_revert = p.last_data_edit >= format->reversion;
  if (!p.problem) {
    return format;
  }
  int64_t column = p.problem_place - format->text + 1;
  jf_format_release(format);
  jf_io_error(io, JF_ERROR_FORMAT, "%s in format, at character %ld of %.*s", p.problem, column,
              (int)(length < QUOTED_LENGTH ? length : QUOTED_LENGTH), text);
  return NULL;
}
