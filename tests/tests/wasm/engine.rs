//! The module in wasmi, with the host's side of passing arrays.

use wasmi::{Error, Instance, Memory, Module, Store, Val};

use crate::calls::{Answer, Argument, Call};

const WORD: usize = size_of::<u64>();

/// The theory's cap, in words.
pub const MEMORY_WORDS: u64 = 1 << 21;

pub struct Engine {
    module: Module,
    store: Store<()>,
    instance: Instance,
    memory: Memory,
}

impl Engine {
    /// Validates the whole module, and instantiates it.
    pub fn load(binary: &[u8]) -> Result<Engine, Error> {
        let engine = wasmi::Engine::default();
        Module::validate(&engine, binary)?;
        let (module, mut store) = (Module::new(&engine, binary)?, Store::new(&engine, ()));
        let instance = Instance::new(&mut store, &module, &[])?;
        let memory = instance.get_memory(&store, "memory").unwrap();
        Ok(Engine { module, store, instance, memory })
    }

    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.module.exports().filter(|export| export.ty().func().is_some()).map(|export| export.name())
    }

    /// The address of a new array of `count` records of `width` words.
    pub fn allocate(&mut self, count: u64, width: u64) -> Result<u64, Error> {
        Ok(self.invoke("allocate", &[count, width])?[0])
    }

    /// The words of the answer. The arrays that were passed must be the same afterwards.
    pub fn run(&mut self, call: &Call) -> Result<Vec<u64>, Error> {
        let passed = call.arguments.iter().map(|argument| self.pass(argument)).collect::<Result<Vec<_>, _>>()?;
        let returned = self.invoke(call.function.name, &passed)?;
        for (argument, &address) in call.arguments.iter().zip(&passed) {
            if let Argument::Array(_, records) = argument {
                assert_eq!(self.array_at(address), records.concat(), "{}", call.gallina());
            }
        }
        Ok(match call.function.answer {
            Answer::Word | Answer::Record(_) => returned,
            Answer::Array(_) => self.array_at(returned[0]),
        })
    }

    fn pass(&mut self, argument: &Argument) -> Result<u64, Error> {
        match argument {
            Argument::Word(word) => Ok(*word),
            Argument::Array(kind, records) => {
                let address = self.allocate(records.len() as u64, kind.width())?;
                let bytes: Vec<u8> = records.iter().flatten().flat_map(|word| word.to_le_bytes()).collect();
                self.memory.write(&mut self.store, address as usize + WORD, &bytes)?;
                Ok(address)
            }
        }
    }

    fn invoke(&mut self, name: &str, words: &[u64]) -> Result<Vec<u64>, Error> {
        let function = self.instance.get_func(&self.store, name).unwrap();
        let arguments: Vec<Val> = words.iter().map(|word| Val::I64(word.cast_signed())).collect();
        let mut results = vec![Val::I64(0); function.ty(&self.store).results().len()];
        function.call(&mut self.store, &arguments, &mut results)?;
        Ok(results.iter().map(|result| result.i64().unwrap().cast_unsigned()).collect())
    }

    /// As many words as the length word at `address` says.
    fn array_at(&self, address: u64) -> Vec<u64> {
        let (chunks, _) = self.memory.data(&self.store)[address as usize..].as_chunks::<WORD>();
        let length = u64::from_le_bytes(chunks[0]) as usize;
        chunks[1..=length].iter().copied().map(u64::from_le_bytes).collect()
    }
}
