"""What the config may say about tools and about the shape of an answer."""

from __future__ import annotations

from collections.abc import Collection
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, TypeAlias

import jsonpath
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    model_validator,
)


def unknown(what: str, name: object, valid: Collection[str]) -> str:
    """The message for a typo: it names the key, and the nearest valid one."""
    nearest = get_close_matches(str(name).lower(), valid, n=1, cutoff=0.5)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"valid here: {', '.join(sorted(valid)) or 'none'}"
    return f"unknown {what} {name!r}; {hint}"


class Strict(BaseModel):
    """A section of the config."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        """In YAML a key with nothing after it is null, which here means an empty section or the default."""
        if not isinstance(value, dict):
            return {} if value is None else value
        valid = [field.alias or name for name, field in cls.model_fields.items()]
        for key in value:
            if key not in valid:
                raise ValueError(unknown("key", key, valid))
        return {key: item for key, item in value.items() if item is not None}


def _valid_path(path: str) -> str:
    try:
        jsonpath.compile(path, strict=True)
    except jsonpath.JSONPathError as error:
        raise ValueError(f"{path!r} is not a JSONPath (RFC 9535): {error.message}") from None
    return path


_one_or_many = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Names = Annotated[tuple[str, ...], _one_or_many]
Path = Annotated[str, AfterValidator(_valid_path)]
Paths = Annotated[tuple[Path, ...], _one_or_many]


class ToolRule(Strict):
    trust: bool | None = None
    """True vouches for a tool that would be taken for a model's voice; false excludes it."""
    source: str | None = None
    """What an item's `source` calls this tool, when the tool's name does not hold it."""
    keys: dict[str, str] = {}
    """An item's field, and the field of this tool's records that it is a copy of."""
    writes: bool | None = None
    """Whether a call changes something, when the tool's name and description do not say."""
    success: Path | None = None
    """A JSONPath into the result. The call is done if that selects a value that is not false, null, 0 or empty."""


_NO_RULE = ToolRule()


def _level(value: Any) -> Any:
    """YAML reads a bare `off` as false."""
    return "off" if value is False else value.lower() if isinstance(value, str) else value


def _single(names: tuple[str, ...]) -> tuple[str, ...]:
    """Such a name would match nothing, and nobody would be told."""
    for name in names:
        if ", " in name or name.startswith(("“", "‘")):
            raise ValueError(f"{name!r} is not one name; write a list with no curly quotes, such as [search, fetch]")
    return names


class Quiet(Strict):
    """How far a rule is turned down, and where. With neither `tools` nor `services`, that is everywhere."""

    level: Annotated[Literal["off", "note"], BeforeValidator(_level)]
    tools: Annotated[Names, AfterValidator(_single)] = ()
    services: Annotated[Names, AfterValidator(_single)] = ()

    def covers(self, tools: Collection[str], services: Collection[str]) -> bool:
        return all(
            not patterns or any(matches(name, one) for name in names for one in patterns)
            for patterns, names in ((self.tools, tools), (self.services, services))
        )


def matches(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


def _quiets(value: Any) -> list[Any]:
    listed = value if isinstance(value, list | tuple) else [value]
    return [one if isinstance(one, dict | Quiet) else {"level": one} for one in listed]


Quiets: TypeAlias = dict[str, Annotated[tuple[Quiet, ...], BeforeValidator(_quiets)]]
"""By rule id. The first entry that covers a finding decides."""

Checks: TypeAlias = dict[str, bool | dict[str, Any] | None]
"""Plugins by name, each with its settings. `false` switches a check off."""


class Profile(Strict):
    """Where the items of a JSON answer are, and what their fields mean. The defaults describe an ordinary graph."""

    items: Paths = ("$.nodes[*]",)
    edges: Paths = ("$.edges[*]", "$.links[*]")
    prose: Paths = ()
    """Strings to check as text."""
    urls: Names = ("url",)
    keys: Names | None = None
    """Identifiers, in the order tried. By default: any `X_id`, then `doi`, `isbn`, `sku` and `external_id`."""
    quotes: Names = ("excerpt", "quote")
    technical: Names = ()
    """Further fields to overwrite from the record's field of the same name."""
    editorial: Names = ()
    """Fields to leave alone although their names would make them technical."""
    editorial_types: Names = ("root", "central")
    tools: dict[str, ToolRule] = {}
    """By name or glob pattern."""
    strict: bool | None = None
    """Whether what is `unsourced` is `unsupported`."""
    rules: Quiets = {}
    _checks: Checks = PrivateAttr(default_factory=dict)

    @property
    def checks(self) -> Checks:
        """The config's, which every profile carries."""
        return self._checks

    def rule(self, tool: str) -> ToolRule:
        matching = (rule for pattern, rule in self.tools.items() if fnmatchcase(tool, pattern))
        return self.tools.get(tool) or next(matching, _NO_RULE)


class UnknownProfile(ValueError):
    pass


class Rules(Strict):
    """The `reconcile` extension."""

    tools: dict[str, ToolRule] = {}
    profiles: dict[str, Profile] = {}
    checks: Checks = {}
    strict: bool | None = None
    """For each profile that does not say, and for watching and `scan`."""
    rules: Quiets = {}
    """For every profile, after the profile's own."""

    def profile(self, chosen: str | dict[str, Any] | None = None) -> Profile:
        """By name, or written out. A profile's own word on a tool is laid over the general one."""
        general, own = Profile(tools=self.tools), self._own(chosen)
        tools = {tool: _laid_over(general.rule(tool), rule) for tool, rule in own.tools.items()}
        tools |= {tool: rule for tool, rule in self.tools.items() if tool not in tools}
        rules = {id: own.rules.get(id, ()) + self.rules.get(id, ()) for id in own.rules | self.rules}
        strict = self.strict if own.strict is None else own.strict
        profile = own.model_copy(update={"tools": tools, "strict": strict, "rules": rules})
        profile._checks = self.checks
        return profile

    def _own(self, chosen: str | dict[str, Any] | None) -> Profile:
        if isinstance(chosen, str):
            if chosen not in self.profiles:
                raise UnknownProfile(unknown("profile", chosen, self.profiles))
            return self.profiles[chosen]
        try:
            return Profile.model_validate(chosen)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, ("profile", *first["loc"])))
            raise UnknownProfile(f"{where}: {first['msg'].removeprefix('Value error, ')}") from None


def _laid_over(general: ToolRule, own: ToolRule) -> ToolRule:
    return general.model_copy(update=own.model_dump(exclude_unset=True))
