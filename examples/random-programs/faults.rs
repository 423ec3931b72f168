//! Statements that are wrong on purpose, to compare error numbers and what is done before the error.

use crate::writer::Writer;

/// In these, `e` stands for an expression, `f` for a factor, `c` for a condition and `x` for a floating-point
/// expression.
const INTEGER_FAULTS: &str = "A=e/0 A=f%0 A=e+ A=(e A=e) A=e=e A=#G A=2147483648 A=99999999999 ?V+1=e A=$S A=--B \
    RETURN NEXT NEXTK UNTILc GOTO32767 GOSUB32767 GOTOz GOTO1+1 FORAA1=1TO2 FORK=f FORK=1TO2SETP1 LETAA1=e LET=e \
    PRINTe,\"open $S=\"open PRINTe=e PRINTe,TAB(3) BB(1)=e A=BB(1) AA(-1)=e AA(1,2)=e IF1T=e IF1=<2 IF(1<2<3) \
    IF$S<$T IF\"Y\"=$S A=LEN$S STOP LIST NEW END. WAIT1 MOVEf MOVE1,2,3 DIM3 DIMA(1)B(1) INPUTAA1 A=PTRf *NONSENSE";
const FLOAT_FAULTS: &str = "%A=x/0 %A=(x %A=x) %A=x* %A %1=x %A=1E38*1E38 %A=1E39 %A=SQR-1 %A=LOG0 %A=0^2 %A=ASN2 \
    %A=EXP90 %A=SIN9E6 %AA(-1)=x FIFx FIF1=<2 FUNTIL1=1 FDIM%A(3) FDIMAA(3) FPRINT$S LET%A=x FOR%A=1TO2 A=%#10";

impl Writer {
    pub fn fault(&mut self) {
        let faults = if self.floats && self.random.percent(40) { FLOAT_FAULTS } else { INTEGER_FAULTS };
        let mut rest = self.random.word(faults);
        while let Some(hole) = rest.find(['e', 'f', 'c', 'x']).filter(|&hole| !rest[..hole].contains('"')) {
            self.symbol(&rest[..hole]);
            match &rest[hole..=hole] {
                "e" => self.expression(),
                "f" => self.factor(),
                "c" => self.condition(),
                _ => self.float_expression(),
            }
            rest = &rest[hole + 1..];
        }
        self.symbol(rest);
    }
}
