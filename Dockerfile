# One image for the operator, the services, the workers and the simulated phones.
ARG BASE=python:3.11-slim-bookworm

# The dependencies get a layer of their own, which a change to the code leaves as it is.
FROM ${BASE} AS requirements
COPY pyproject.toml .
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
    > /requirements.txt

FROM ${BASE} AS wheel
RUN pip install --quiet --no-cache-dir hatchling
WORKDIR /source
COPY . .
RUN python -m hatchling build --target wheel --directory /wheel

FROM ${BASE}
# adbutils brings adb for x86_64 only.
RUN [ "$(uname -m)" = x86_64 ] \
    || (apt-get update && apt-get install --yes --no-install-recommends adb && rm -r /var/lib/apt/lists/*)
RUN useradd --uid 10001 --create-home mobileviews
COPY --from=requirements /requirements.txt /tmp/
RUN pip install --quiet --no-cache-dir --requirement /tmp/requirements.txt
COPY --from=wheel /wheel /tmp/wheel
RUN pip install --quiet --no-cache-dir --no-deps /tmp/wheel/*.whl
ENV PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/mobileviews
ENTRYPOINT ["mobileviews"]
