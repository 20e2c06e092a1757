# The image for job.yaml. From the root of the repository:
#
#   docker build --file examples/grounding/Dockerfile --tag mobileviews-grounding .
#
# torch brings its CUDA libraries. Triton, which TRL uses on a GPU, needs the compiler that the slim image lacks.
FROM python:3.11-bookworm
COPY . /source
RUN pip install --quiet --no-cache-dir '/source[grounding]' && useradd --uid 10001 --create-home mobileviews
ENV PYTHONUNBUFFERED=1
USER 10001
