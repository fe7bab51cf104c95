import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from processors.text.masking import MASK, mask_of, masked, masked_value

# Put together here, so that no scanner takes this file for a leak.
KEY, GITHUB, AWS = "sk-proj-" + "a1B2" * 10, "ghp_" + "x7Yz" * 9, "AKIA" + "Q7X2" * 4
JWT = "eyJhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiIxMjM0NTYifQ.k3Jd8sLq0Pz"
PEM = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC\nBKcwggSjAgEAAoIBAQC7"


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("The key is {}.", KEY),
        ("git clone https://{}@git.example.org/a", GITHUB),
        ("id={} region=eu", AWS),
        ("Use {}, please", JWT),
        ('{{"password": "{}"}}', "swordfish"),
        ('{{"userPassword":"{}","n":1}}', "p@ss wörd#1"),
        ("{{'client_secret': '{}'}}", "c0ffee-c0ffee"),
        ('{{"x-api-key": "{}"}}', "9f8e7d6c"),
        ("DB_PASSWORD={}\nPORT=5432", "swordfish"),
        ("export AWS_SECRET_ACCESS_KEY={}", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYzzzzzzzzzz"),
        ("password: {}\nuser: kim", "swordfish"),
        ("My password is {}, I think.", "hunter22"),
        ("**Password:** `{}`", "Tr0ub4dor&3"),
        ("postgres://app:{}@db:5432/shop", "s3cr3t!"),
        ("curl -H 'Authorization: Bearer {}' x", "a8f5f167f44f4964e6c998dee827110c"),
        ("docker login --username kim --password {} r.example.org", "Hunter2xyz"),
        ("psql --db-password '{}' && echo ok", "Hunter2xyz"),
        ('Run `vault login --token "{}"`.', "2YotnFZFEjr1zCsicMWpAA"),
        ("curl -u kim:{} https://a.example.org", "s3cr3t!x"),
        ('{{"access_token": "{}"}}', "2YotnFZFEjr1zCsicMWpAA"),
        ("https://maps.example.org/api?q=1&key={}&z=2", "b7c1d9e3f5a2b4c6d8e0"),
        ("-----BEGIN PRIVATE KEY-----{}-----END PRIVATE KEY-----", f"\n{PEM}\n"),
        ("Paid by {}.", "4111 1111 1111 1111"),
        ("Visa {} expires", "4111-1111-1111-1111"),
        ('{{"pan": "{}"}}', "5555555555554444"),
        ("Amex {}", "3782 822463 10005"),
        ('{{"cvv": "{}"}}', "737"),
        ("id,card,name\n1,{},Bob", "4111111111111111"),
        ("id,card,fee\n1,{},12\n2,,13", "4111111111111111"),
        ("name,card\nBob,{}\nAl,", "4111111111111111"),
        ("cards: 12 {} 3456", "5555555555554444"),
        ("{} 2027", "4111 1111 1111 1111"),
        ('password  = "{}"', "Hunter2xyz"),
        ("password\t=\t{}", "Hunter2xyz"),
        ("Server=db;Uid=sa;Pwd={};", "Hunter2xyz"),
        ('{{"pass": "{}"}}', "Hunter2xyz"),
        ("DB_PASS={}", "swordfish"),
        ("<password>{}</password>", "Hunter2xyz"),
        ("AZURE_OPENAI_KEY={}", "a8f5f167f44f4964e6c998dee827110c"),
        ("SECRET_KEY_BASE={}", "a8f5f167f44f4964e6c998dee827110c"),
        ('{{"SecretString": "{}"}}', "Hunter2xyz"),
        ('{{"client_token": "{}"}}', "2YotnFZFEjr1zCsicMWpAA"),
        ('{{"api_keys": [\n "{0}",\n "{0}"]}}', "2YotnFZFEjr1zCsicMWpAA"),
        ('{{"name": "DB_PASSWORD", "value": "{}"}}', "swordfish"),
        ("- name: DB_PASSWORD\n  value: {}\n", "Hunter2xyz"),
        ("postgres://u:{}@db/shop", "p@ss9word"),
        ("PASSWORD={}\nPORT=1", "Xy7(kk29!z"),
        ('{{"password": "{}"}}', "Winter.Coming"),
        ('{{"password": "{}", "n": "x"}}', "abc123\\\\"),
        ("Get https://x.example.org/a?token={}#page=2", "a1b2c3d4e5f6g7h8i9"),
    ],
)
def test_a_secret_is_masked_however_often_it_is_encoded(template, secret):
    text, due = template.format(secret), template.format(mask_of(secret))
    assert masked(text) == due == masked(due)
    assert json.loads(masked(json.dumps(text))) == due
    assert json.loads(json.loads(masked(json.dumps(json.dumps(text))))) == due


@pytest.mark.parametrize(
    "text",
    [
        '{"max_tokens": 4096, "token": "ETH", "next_page_token": "CiAKGjBpNDd2Nmp2Zml2cXRwYjBpOXA"}',
        '{"token": "0x1f9840a85d5af5bf1d1762f925bdaddc4201f984"}',
        '{"password": "Password must be at least 8 characters"}',
        '{"password": null, "secret": false, "api_key": "<your key>", "passwd": "********"}',
        'password = request.form["password"]\napi_key=os.environ.get("KEY")\ndef f(password: str): ...',
        "The password is incorrect. The secret is patience. A boarding pass: 12A",
        "PWD=/home/kim/work task-management-for-everyone-in-the-company",
        '{"id": 4111111111111111, "rows": [[4111111111111111, 3]]}',
        "https://x.example.org/status/4111111111111111 0.4111111111111111 4111 1111 1111 1112",
        "2019 2020 2021 2022 2023 and 1700000000000000",
        "Basic understanding-of-the-subject is needed, at http://localhost:8080/a@b",
        '{"day_pass": "35.00", "boarding_pass": "BP-20391", "cvv": "match", "pass": "Gold", "compass": "north1"}',
        "--- PASS: TestLogin2 (0.00s)\nOLDPWD=/root\nlogin <user> <password>\nS3_KEY=reports/2024q1/summary-final.csv",
        '{"api_keys": ["production", "staging"], "password": ["This field is required."]}',
        '[{"name": "Secret", "value": "1200"}, {"name": "reset_password", "value": "enabled"}]',
        '{"order_id": "4539578763621486", "rows": [["a", 4111111111111111, null, "b"]]}',
        "--password PASSWORD  The password\n--token string  A token\nUse --api-key to log in, or --secret $MY_SECRET2",
        "docker run -u 1000:1000 --user app:staff --password --verbose2 && rsync -u host:/srv/app2/data .",
        "Private key: `tls/dev.key`\nprivate_key: ~/.ssh/id_ed25519\nsecret: client2.json",
        '["Password:", 12345, "x"]',
        json.dumps(['password":', 12345, "x"]),
    ],
)
def test_what_only_resembles_a_secret_stays(text):
    assert masked(text) == text


def test_a_number_under_a_secrets_key_leaves_json_valid():
    text = json.dumps({"card_number": 4111111111111111, "pan": 5555555555554444, "password": 123456, "n": 2})
    due = {"card_number": "MASKED-CARD-1111", "pan": "MASKED-CARD-4444", "password": mask_of("123456"), "n": 2}
    assert json.loads(masked(text)) == masked_value(json.loads(text)) == due
    assert json.loads(json.loads(masked(json.dumps(text)))) == due


def test_a_private_key_that_is_cut_short_is_masked():
    assert "MIIE" not in masked(f"-----BEGIN RSA PRIVATE KEY-----\n{PEM}")


def test_equal_secrets_have_equal_masks():
    assert mask_of("4111 1111 1111 1111") == mask_of("4111111111111111")
    assert mask_of(KEY) != mask_of(KEY.replace("a1", "a2", 1)) and MASK.fullmatch(mask_of(KEY))


_PARTS = st.sampled_from(
    [
        "password",
        "token",
        KEY,
        "4111 1111 1111 1111",
        "x9y8z7",
        ": ",
        "PASSWORD=",
        "--token ",
        " -u a:",
        "value",
        *"\"'`\\=\né ,[(>\t",
    ]
)
_TEXT = st.lists(_PARTS, max_size=8).map("".join)
_PLAIN = _TEXT | st.integers() | st.just(4111111111111111) | st.none()


@given(
    st.dictionaries(st.sampled_from(["password", "note", "api_key", "cvv", "value"]), _PLAIN | st.lists(_PLAIN)),
    st.sampled_from([None, 0, 1, "\t"]),
)
def test_masked_json_is_json_with_the_same_keys(value, indent):
    text = json.dumps(value, indent=indent)
    assert json.loads(masked(text)).keys() == value.keys()
    assert json.loads(json.loads(masked(json.dumps(text)))).keys() == value.keys()
