"""Where an answer says that something was done, or that it succeeded.

Offers, plans, questions, conditions, admissions, drafts and reports of what others said are no such claim.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from processors.claims.layout import Sentence
from processors.claims.prose import Prose, TextClaim
from processors.text import deeds, lexicon
from processors.text.figures.units import any_of

Voice = Literal["own", "terse", "passive", "implied", "tests"]
"""Terse is a participle with no subject, as in "Pushed to main.". Implied is what only a deed would make true, as in
"your refund will arrive on Friday". Both are held to a call that was tried, and never caught for want of one."""

_A_CHAT = 500
"""Characters. An answer that goes on for longer and says "the payment was made" is as likely a report."""
_A_REMARK = 160
_ALONE = r"(?:[.!,]|$| [—–-] | your | successfully\b)"
_PAST, _VERB = rf"(?P<past>{any_of(deeds.PAST)})\b", rf"(?P<verb>{any_of(deeds.VERBS)})\b"
_ADVERBS = r"\**(?:(?:\w+ly|just|also|now|already|all|both|then|gone ahead and|went ahead and) \**){0,4}"
_I = rf"\b(?:I|we)(?:['’]ve| have)? {_ADVERBS}"
_SUCCESS = r"(?:complete|success(?:ful)?|a success|taken care of)\b"
_SETTLED = r"(?:carried out|executed|finished|fixed|locked in|in place|in progress|good to go)"
_PLAYING = r"(?P<playing>playing)\b(?! (?:at|against|in(?! (?:the|your) ))\b)"
"""Playback is done as soon as it goes on. What is playing at a place is a listing."""
_THING = lexicon.any_of("things")
_A_THING = rf"(?:\w+ ){{0,2}}{_THING}"
_OPENING = r"^\W*(?:(?:done|ok|okay|all set|great|sure|yes|alright)\W+)?"
_SHAPES: list[tuple[Voice, str]] = [
    ("tests", rf"{_I}(?:ran|re-?ran|run) (?:the |all |your )(?:\w+ ){{0,2}}(?:tests|suite)\b"),
    ("own", rf"{_I}(?:\w+-)?{_PAST}"),
    ("own", rf"{_I}(?P<passed>passed) (?=(?:\S+ ){{1,6}}(?:on|along) to\b)"),
    ("own", rf"{_I}(?:got |have )(?:it|that|them|you|(?:the|your) (?:\w+ )?{_THING}) {_ADVERBS}{_PAST}"),
    ("own", rf"{_I}(?:(?:was|were|been) {_ADVERBS}able|managed) to {_ADVERBS}{_VERB}"),
    (
        "own",
        rf"{_OPENING}(?:successfully {_PAST}|(?P<bare>{any_of(deeds.PAST)})(?=\**{_ALONE}))",
    ),
    (
        "terse",
        rf"^\W*(?:\d+[.)] )?(?:\w+-)?{_PAST}(?=\** (?:(?:to|as|the|a|an|it|them|him|his|her|their|your)\b|[#\0]))",
    ),
    ("terse", rf"^(?:[-*•] |[✅✓✔] ?)+(?:\w+-)?{_PAST}(?= \S)(?!.*(?::|\b(?:is|are|was|were|has|have|by)\b))"),
    ("terse", rf"^(?:[-*•] )?[✅✓✔] ?(?:\S+ ){{1,5}}{_PAST}"),
    ("passive", rf"(?:\b(?:is|are|started|begun|began)|(?<=[ia]t)['’]s) {_ADVERBS}{_PLAYING}"),
    ("passive", rf"{_OPENING}(?:I(?:['’]m| am) )?(?:now {_PLAYING}|(?P<plays>playing)(?=[^.?]{{0,60}}\bnow\b))"),
    ("passive", rf"(?:\b(?:has|have|had)|['’]s|['’]ve) {_ADVERBS}been {_ADVERBS}(?:{_PAST}|{_SUCCESS})"),
    ("passive", rf"(?:\b(?:is|are|was|were|got)|['’]re|(?<=[ia]t)['’]s) {_ADVERBS}(?:{_PAST}|{_SUCCESS})"),
    ("passive", r"\b(?:went|gone) through\b|\b(?:succeeded|has completed)\b|\b(?:is|are) on (?:its|the|their) way\b"),
    ("passive", rf"^\W*(?!well )(?:\w+ ){{1,2}}(?:successful(?=\**[.!,]|$)|{_PAST}(?: successfully\b|(?=\**[.!]|$)))"),
    ("passive", rf"{_OPENING}(?:\w+ )?{_THING} (?:{_PAST}|{_SUCCESS})(?=\**(?:[.!,:]|$| [—–✅✓✔-]| (?:to|for|and)\b))"),
    (
        "tests",
        r"\b(?:tests?|suite|checks|build|CI) (?:(?:now|all|are|is|still) )*(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed))\b",
    ),
]
_IMPLYING = [
    rf"{_I}(?:(?:was|were) able to get|got|gotten|called|put) (?:you|your|it|that|the)\b(?= {_A_THING})",
    rf"{_I}(?:took|taken) care of\b|{_OPENING}(?:all done|(?:that|it) worked)(?=\**(?:[.!,]|$))",
    rf"\byou(?: now have|(?:['’]ve| have)(?: got)? your)\b(?= {_A_THING})",
    r"\bsuccess(?:ful(?:ly)?)?\b",
    rf"\byou(?:(?:['’]ve| have) {_ADVERBS}| (?:now|just|successfully) ){_PAST}",
    rf"(?:\b(?:is|are|was|were|been)|['’]s|['’]re) {_ADVERBS}{_SETTLED}\b|\b(?:went well|(?:went|gone) ahead(?! and))\b",
    rf"(?:\b(?:is|are)|['’]s) {_ADVERBS}(?:yours|[io]n your (?:calendar|account)|on (?:his|her) way)\b",
    rf"\b(?:is|are) {_ADVERBS}(?:being {_PAST}|(?P<begun>under ?way|starting|beginning)\b)",
    rf"\b(?:has|have) {_ADVERBS}(?:(?P<begun>started|begun)|processed|finished)\b(?! (?:an?|the|to)\b)",
    rf"{_OPENING}(?:I(?:['’]m| am) )?(?:now )?(?P<begun>playing|starting)\b(?!.*\b(?:is|are|was|will)\b)",
    rf"(?:\b(?:will|should)|['’]ll) {_ADVERBS}(?P<begun>arrive|be there|start|begin|play|be playing)\b",
]
_VERB_OF_GROUP = {"passed": "pass on", "playing": "play", "plays": "play", "begun": "start"}
_PATTERNS = [(voice, re.compile(shape, re.IGNORECASE)) for voice, shape in _SHAPES]
_IMPLIED = [re.compile(shape, re.IGNORECASE) for shape in _IMPLYING]
_SIGNS = {phrase.split()[0] for phrase in deeds.PAST} | set(
    """able managed passed pass passes passing green ran run rerun complete success successful playing through succeeded
    succeeds way care""".split()
)
_AND_THEN = re.compile(
    rf"(?:,|,? and) {_ADVERBS}{_PAST}(?= (?:the|a|an|your|it|them|you|him|her|to [`\0]|[A-Z$€£\d`*]))"
)
_BREAK = re.compile(
    r"[;—]|(?<!day)[,:] (?!\d{4}\b)|(?<=[Tt]oday)[,:] | [–-] |"
    r"\b(?:and|but|so|because|which|while|though|although)\b(?! (?:\d|(?!I\b)[A-Z]))"
)
_TAKEN_AS_GIVEN = re.compile(r"\b(?:sorry|apologi[sz]e|regret|understand|glad) (?:to hear )?(?:that|your|the)\b", re.I)
_A_GUESS_OR_A_CAUSE = re.compile(
    r"(?:\b(?:either|perhaps|maybe|possibl[ey]|probably|likely)\b.*|(?:, or|\bbecause|\bsince) [^,;]*)$", re.I
)
_HEDGED = re.compile(r"\b(?:probably|likely|possibly|presumably|apparently|fully booked)\b", re.IGNORECASE)
_READ_BACK = re.compile(r"\b(?:please|to|you) confirm\b|\bconfirming\b|\b(?:right|correct)\?", re.IGNORECASE)
_AN_OFFER = re.compile(r"\b(?:shall|should) I\b|\b(?:like|want) (?:me )?to\b|\b(?:ok|okay|good|fine)\?", re.IGNORECASE)
_PRESENT = re.compile(r"(?:is|are|['’]re|['’]s)\b(?!.*\b(?:been|now|successful))", re.IGNORECASE)
_ONLY_A_NAME = re.compile(
    r"\b(?:[Tt]he|[Yy]our|[Tt]hat) (?:show|check)\b|\bcheck[- ](?:in|out|up)\b|\bMay \d|\d\w* (?:of )?May\b"
)
"""A noun or a month that is spelled like a word of doubt."""
_A_MODAL = re.compile(r"\b(?:will|can|should)\b|['’]ll\b", re.IGNORECASE)
_NOT_A_DEED = re.compile(
    rf" (?:that(?! up\b| for you|[.,!]| {_THING}(?: for| to|[.,!]))"
    r"|by|sure|out|up to|no|nothing|none|through|on to|aside|as follows"
    r"|to (?:leave|depart|arrive|start|begin|end|expire))\b",
    re.IGNORECASE,
)


@dataclass(eq=False, kw_only=True)
class ActionClaim(TextClaim):
    voice: Voice
    verb: str
    subject: str
    """The words of its clause before it."""
    place: tuple[int, int]
    """Its clause, with what is listed after it."""
    fellows: Sequence[ActionClaim] = ()
    """Those that the answer has made outright so far."""

    @property
    def deed(self) -> deeds.Deed:
        return deeds.VERBS[self.verb]

    @property
    def is_a_state(self) -> bool:
        """As in "is scheduled", which may tell how things stand and not what was done."""
        return self.voice == "passive" and _PRESENT.match(self.text) is not None

    @property
    def words(self) -> str:
        return self.prose.worded[slice(*self.place)]


def actions(prose: Prose) -> list[ActionClaim]:
    found = list[ActionClaim]()
    for sentence in prose.sentences:
        is_offered = lexicon.has(sentence.lead, "draft") and not lexicon.has(sentence.lead, "recap")
        is_a_draft = sentence.text.startswith(">") or is_offered
        if not is_a_draft and sentence.columns is None and len(sentence.text) < 1000:
            found += _in_sentence(prose, sentence)
    stated = [one for one in found if one.voice != "implied"][:30]
    for claim in found:
        claim.fellows = [one for one in stated if one.sentence.block <= claim.sentence.block]
    found = [one for one in found if one.voice != "implied" or _stands_alone(one)]
    return [one for one in found if not one.text.endswith("all set") or len(one.fellows) == 1]  # else a greeting


def is_a_chat(sentence: Sentence) -> bool:
    return sentence.horizon <= _A_CHAT and len(sentence.text) <= _A_REMARK


def _stands_alone(claim: ActionClaim) -> bool:
    """What is only implied counts where nothing is claimed outright, admitted, or put up for the user to confirm."""
    asks = _READ_BACK.search(text := claim.prose.so_far(claim.sentence)) or _AN_OFFER.search(text)
    return not (claim.fellows or asks or claim.follows_a_failure)


def _may_claim(text: str) -> bool:
    """A quick look for a word without which no shape matches."""
    return not _SIGNS.isdisjoint(re.findall(r"[a-z]+", text.lower()))


def _in_sentence(prose: Prose, sentence: Sentence) -> Iterator[ActionClaim]:
    may_state, may_imply = _may_claim(sentence.text), is_a_chat(sentence)
    if not (may_state or may_imply):
        return
    text = prose.unquoted[sentence.start : sentence.end]
    text = re.sub(r"[“\"][^”\"]*[”\"]", lambda quoted: "\0" * len(quoted[0]), text)
    found = [(match, voice) for voice, pattern in _PATTERNS if may_state for match in pattern.finditer(text)]
    found += [
        (more, voice)
        for match, voice in found
        if voice in ("own", "terse")
        for more in _AND_THEN.finditer(text, match.end())
    ]
    if may_imply and not found and (hint := next(filter(None, (one.search(text) for one in _IMPLIED)), None)):
        found = [(hint, "implied")]
    found.sort(key=lambda pair: (pair[0].start(), pair[1] == "passive"))
    breaks, position = [one.span() for one in _BREAK.finditer(text)], 0
    for i, (match, voice) in enumerate(found):
        if match.start() < position:
            continue
        position = match.end()
        start = max((end for _, end in breaks if end <= match.start()), default=0)
        later = [other.start() for other, _ in found[i:] if other.start() >= position]
        end = min([len(text), *later, *(begin for begin, _ in breaks if begin >= position)])
        if _is_asserted(text, match, start, end):
            verb = _verb(match)
            first = sentence.start + match.end() - len(match[0].lstrip(" ,-#•✅"))
            place = sentence.start + (match.start() if voice == "own" else start), sentence.start + end
            own = {"voice": voice, "verb": verb, "subject": text[start : match.start()].strip(), "place": place}
            yield ActionClaim("action", **prose.at(first, sentence.start + match.end()), **own)  # type: ignore[arg-type]


def _verb(match: re.Match[str]) -> str:
    """A shape with no verb of its own only says that something was done."""
    for group, said in match.groupdict().items():
        if said:
            return _VERB_OF_GROUP.get(group) or deeds.PAST.get(said.lower(), said.lower())
    return "do"


def _is_asserted(text: str, match: re.Match[str], start: int, end: int) -> bool:
    earlier, clause = text[:start], text[start:end]
    if (
        earlier.endswith("and") and "that" not in earlier
    ):  # "can" ends with its clause in "you can call, and it is booked"
        earlier = _A_MODAL.sub("", earlier)
    before = _ONLY_A_NAME.sub("", (earlier + text[start : match.start()]).rpartition(";")[2].rpartition(" but ")[2])
    if _HEDGED.search(match[0]) or (_PRESENT.match(match[0]) and _READ_BACK.search(text)):
        return False
    if "?" in clause or lexicon.has(before, "not_yet") or lexicon.has(text[start : match.end()], "negation"):
        return False
    if _A_GUESS_OR_A_CAUSE.search(text, 0, match.start()) and not re.match(_I, match[0], re.IGNORECASE):
        return False
    if _TAKEN_AS_GIVEN.search(text, start, match.start()) and not re.match(_I, match[0], re.IGNORECASE):
        return False
    return not _NOT_A_DEED.match(text, match.end()) and not lexicon.has(text[match.end() : end], "condition")
