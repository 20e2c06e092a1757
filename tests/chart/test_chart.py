import json
from importlib.metadata import version

import pytest
import yaml

from support.kube import CHART, EXAMPLES, CommandError, Namespace, require, run, until

pytestmark = pytest.mark.apiserver

SETUPS = {
    "default": [],
    "everything": ["--set=simulator.enabled=true,tls.enabled=true,worker.nodeSelector.rack=a,image.pullSecrets={key}"],
    "production": ["--values", EXAMPLES / "production-values.yaml"],
}


@pytest.fixture(scope="module", autouse=True)
def _api_server():
    require("apiserver")


def render(*options):
    documents = yaml.safe_load_all(run("helm", "template", "mobileviews", CHART, *options))
    return {
        f"{each['kind']}/{each['metadata']['name'].removeprefix('mobileviews-')}": each for each in documents if each
    }


def pod_specs(objects):
    holders = {
        name: each.get("template") or each.get("spec", {}).get("template") or each for name, each in objects.items()
    }
    return {name: each["spec"] for name, each in holders.items() if "containers" in each.get("spec", {})}


@pytest.mark.parametrize("options", SETUPS.values(), ids=SETUPS)
def test_every_object_is_valid_and_every_pod_restricted(options):
    run("helm", "lint", "--strict", CHART, *options)
    namespace = Namespace.create()
    objects = render("--namespace", namespace.name, *options)
    text = yaml.safe_dump_all(objects.values())
    namespace.kubectl("create", "--dry-run=server", "--warnings-as-errors", "-f", "-", stdin=text)
    for name, spec in pod_specs(objects).items():
        (container,) = spec["containers"]
        assert spec["automountServiceAccountToken"] is (name == "Deployment/operator")
        assert container["securityContext"]["readOnlyRootFilesystem"]
        assert container["resources"]["requests"].keys() == {"cpu", "memory"}
        assert "readinessProbe" in container or name == "Pod/test"


def test_the_chart_has_the_version_of_the_package():
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == version("mobileviews")


def test_each_part_gets_only_its_own_secrets():
    def secrets(spec):
        named = {each["name"] for each in spec["containers"][0]["env"] if "secretKeyRef" in each.get("valueFrom", {})}
        return named - {"MOBILEVIEWS_TOKEN"}

    specs = pod_specs(render("--set=model.name=some-model,model.keySecret=key"))
    assert secrets(specs["Deployment/arbiter"]) == {"PGPASSWORD", "OPENAI_API_KEY"}
    assert secrets(specs["Deployment/console"]) == secrets(specs["Deployment/annotation"]) - {"OPENAI_API_KEY"}
    assert secrets(specs["PodTemplate/worker"]) == {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"}
    assert secrets(specs["Deployment/coordinator"]) == secrets(specs["Deployment/dedup"]) == {"PGPASSWORD"}
    assert secrets(specs["Deployment/operator"]) == secrets(specs["PodTemplate/worker"])


def test_production_has_no_bundled_store_and_leaves_replicas_to_the_autoscaler():
    objects = render(*SETUPS["production"], "--set=metrics.podMonitor=true")
    assert not [name for name in objects if name.endswith(("/postgres", "/minio"))]
    assert {
        "HorizontalPodAutoscaler/coordinator",
        "HorizontalPodAutoscaler/dedup",
        "PodMonitor/metrics",
    } <= objects.keys()
    assert "replicas" not in objects["Deployment/coordinator"]["spec"]


def test_network_policies_admit_only_callers():
    objects = render("--set=simulator.enabled=true", "--set-json=networkPolicy.clients=[],networkPolicy.scrapers=[]")
    callers = {}
    for name, policy in objects.items():
        if name.startswith("NetworkPolicy/"):
            rules = policy["spec"]["ingress"] or []
            assert all(rule["from"] for rule in rules)
            labels = [peer["podSelector"]["matchLabels"] for rule in rules for peer in rule["from"]]
            callers[name.partition("/")[2]] = {each["app.kubernetes.io/component"] for each in labels} - {"test"}
    assert callers == {
        "operator": set(),
        "worker": {"console"},
        "coordinator": {"operator", "worker", "console"},
        "arbiter": {"worker"},
        "annotation": set(),
        "console": set(),
        "dedup": {"worker"},
        "postgres": {"coordinator", "dedup", "arbiter", "annotation", "console"},
        "minio": {"operator", "worker", "annotation", "console"},
        "simulator": {"worker"},
    }


@pytest.mark.parametrize(
    ("setting", "word"),
    [
        ("simulater.enabled=true", "simulater"),
        ("coordinator.replica=2", "replica"),
        ("model.name=some-model", "model.baseUrl"),
        ("dedup.replicas=0", "replicas"),
        ("ledger.url=postgresql://user:secret@db/name", "ledger/url"),
        ("bucket.url=https://key:secret@s3/name", "bucket/url"),
        ("bucket.url=https://s3/name", "keysSecret"),
    ],
)
def test_bad_values_are_refused(setting, word):
    with pytest.raises(CommandError) as refusal:
        render("--set", setting)
    assert word in str(refusal.value).partition("Error:")[2]


def test_secrets_outlive_an_upgrade_and_with_the_volumes_an_uninstall():
    namespace = Namespace.create()
    namespace.helm("install", "mobileviews", CHART, "--set=tls.enabled=true")
    auth, tls = namespace.secret(), namespace.secret("mobileviews-tls")
    namespace.helm("upgrade", "mobileviews", CHART, "--set=tls.enabled=true,dedup.replicas=2")
    assert (namespace.secret(), namespace.secret("mobileviews-tls")) == (auth, tls)
    elsewhere = json.dumps(namespace.find("deployments,statefulsets,podtemplates,configmaps"))
    assert not [value for value in auth.values() if value in elsewhere]

    until(lambda: len(namespace.find("persistentvolumeclaims")) == 2)
    namespace.helm("uninstall", "mobileviews")
    assert len(namespace.find("persistentvolumeclaims")) == 2
    namespace.helm("install", "mobileviews", CHART)
    assert namespace.secret() == auth
