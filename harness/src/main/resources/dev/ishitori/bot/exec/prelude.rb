# Runs before a Ruby program: its draws follow the seed, and its pauses take no time.
srand(Integer(ENV.fetch("ISHITORI_SEED")))
Random.prepend(Module.new do
  # A program's own seed is usually the clock.
  def initialize(*)
    super(Kernel.rand(1 << 62))
  end
end)

module Kernel
  alias require_without_gems require

  # RubyGems takes most of a start, so it is loaded only for a library that needs it.
  def require(name)
    require_without_gems(name)
  rescue LoadError
    raise if defined?(Gem)

    require_without_gems("rubygems")
    require(name)
  end

  def sleep(seconds = 0)
    seconds.round
  end

  def srand(*)
    0
  end

  module_function :require, :sleep, :srand
end
