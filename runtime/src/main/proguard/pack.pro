# Packs the runtime under 100 KB. ProGuard changes no instruction: it sorts the constant pools, shortens the names
# of hidden fields, and leaves out line numbers. Classes and methods keep their names, for stack traces.
-dontoptimize
-dontpreverify
-dontnote
# It is given no JDK to read, since some have no jmods. Every method that could override one of the JDK's is kept.
-dontwarn
-keep public class * { public protected *; }
-keep class module-info, **.package-info
-keepclassmembers class * { public *; static final long serialVersionUID; }
-keepnames class **
-keepclassmembernames class ** { <methods>; }
-keepattributes Signature,InnerClasses,Exceptions,AnnotationDefault,RuntimeVisible*Annotations,StackMapTable,SourceFile,Module*
