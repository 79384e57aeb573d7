"""Random lines of the model language, each with a Python function that says what it means."""
import itertools
import operator

COMPARISONS = {"=": operator.eq, "==": operator.eq, "!=": operator.ne, "<": operator.lt,
               "<=": operator.le, ">": operator.gt, ">=": operator.ge}
LOGIC = {"and": operator.and_, "or": operator.or_, "->": operator.le, "<->": operator.eq}


def quotient(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def element(index, *items):
    return dict(enumerate(items, 1))[index]


OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": quotient,
             "%": lambda x, y: x - y * quotient(x, y)}
FUNCTIONS = {"min": min, "max": max, "element": element,
             "count": lambda value, *items: items.count(value)}


def combine(form, function, parts):
    return (form.format(*(text for text, _ in parts)),
            lambda values: function(*[meaning(values) for _, meaning in parts]))


def slots(count):
    return ", ".join(["{}"] * count)


def false_if_void(term):
    def meaning(values):
        try:
            return bool(term[1](values))
        except (ZeroDivisionError, KeyError):
            return False
    return term[0], meaning


def literal(random):
    value = random.randint(-2, 4)
    return str(value), lambda values: value


def number(random, names, depth):
    def parts(count):
        return [number(random, names, depth - 1) for _ in range(count)]
    kind = random.random()
    if depth <= 0 or kind < 0.25:
        name = random.choice(names)
        return literal(random) if random.random() < 0.2 else (name, lambda values: values[name])
    if kind < 0.7:
        sign = random.choice(list(OPERATORS))
        return combine(f"({{}} {sign} {{}})", OPERATORS[sign], parts(2))
    if kind < 0.78:
        return combine(*random.choice([("abs({})", abs), ("-{}", operator.neg)]), parts(1))
    if kind < 0.93:
        name, count = random.choice(list(FUNCTIONS)), random.randint(2, 4)
        return combine(f"{name}({slots(count)})", FUNCTIONS[name], parts(count))
    return combine("({})", int, [truth(random, names, depth - 1)])


def comparison(random, names, depth):
    def parts(count):
        return [number(random, names, depth) for _ in range(count)]

    def members(count):
        return parts(count) if random.random() < 0.3 else [literal(random) for _ in range(count)]
    kind = random.random()
    if kind < 0.7:
        sign = random.choice(list(COMPARISONS))
        return combine(f"{{}} {sign} {{}}", COMPARISONS[sign], parts(2))
    if kind < 0.8:
        return combine(f"different({slots(3)})", lambda *items: len(set(items)) == 3, parts(3))
    if kind < 0.9:
        return combine("{} in [{}, {}..{}]", lambda x, one, low, high: x == one or low <= x <= high,
                       parts(1) + members(3))
    return combine("({}, {}) in [" + ", ".join(["({}, {})"] * 4) + "]",
                   lambda x, y, *cells: (x, y) in zip(cells[::2], cells[1::2]),
                   parts(2) + members(8))


def truth(random, names, depth):
    kind = random.random()
    if depth <= 0 or kind < 0.5:
        return false_if_void(comparison(random, names, depth))
    if kind < 0.62:
        return combine("not ({})", operator.not_, [truth(random, names, depth - 1)])
    sign = random.choice(list(LOGIC))
    return combine(f"({{}}) {sign} ({{}})", LOGIC[sign],
                   [truth(random, names, depth - 1) for _ in range(2)])


class Model:
    """A few small variables of every width, and some lines."""

    def __init__(self, random):
        self.domains = {}
        for name in "abcde"[:random.randint(2, 5)]:
            low = random.choice([0, 0, 1, -2, -1])
            self.domains[name] = sorted(random.sample(range(low, low + 4), random.randint(2, 3)))
            if random.random() < 0.1:
                self.domains[name].append(random.choice([70, 5000]))
        self.lines = {f"line {i}": truth(random, list(self.domains), 2)
                      for i in range(random.randint(1, 3))}

    def definition(self):
        return {"puzzle": "model", "variables": self.domains,
                "constraints": [{name: text} for name, (text, _) in self.lines.items()]}

    def solutions(self, names=None):
        fillings = (dict(zip(self.domains, values))
                    for values in itertools.product(*self.domains.values()))
        return [values for values in fillings
                if all(self.lines[name][1](values)
                       for name in (self.lines if names is None else names))]
